#include <iostream>
#include <string>
#include <vector>

using namespace std;

int main() {
    vector<int> digits;
    for (int number; cin >> number;) digits.push_back(number);
    int k = digits.back();
    digits.pop_back();
    string answer = "";
    cout << answer << '\n';
}
