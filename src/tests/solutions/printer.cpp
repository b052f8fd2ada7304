#include <algorithm>
#include <set>
#include <vector>

using namespace std;

vector<int> solution(vector<vector<int>> data) {
    vector<int> answer;
    set<pair<int, int>> waiting;
    long long now = 0;
    for (size_t coming = 0; answer.size() < data.size();) {
        for (; coming < data.size() && data[coming][1] <= now; coming++) {
            waiting.insert({data[coming][2], data[coming][0]});
        }
        if (waiting.empty()) {
            now = max<long long>(now + 1, data[coming][1]);
        } else {
            now += waiting.begin()->first;
            answer.push_back(waiting.begin()->second);
            waiting.erase(waiting.begin());
        }
    }
    return answer;
}
