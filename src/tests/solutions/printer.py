import heapq


def solution(data):
    answer, waiting, now, coming = [], [], 0, 0
    while len(answer) < len(data):
        while coming < len(data) and data[coming][1] <= now:
            heapq.heappush(waiting, (data[coming][2], data[coming][0]))
            coming += 1
        if waiting:
            pages, number = heapq.heappop(waiting)
            answer.append(number)
            now += pages
        else:
            now = max(now + 1, data[coming][1])
    return answer
