*digits, k = map(int, open(0).read().split())
answer = ""
print(answer)
