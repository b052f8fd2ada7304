#include <algorithm>
#include <cstdio>
#include <map>
#include <queue>
#include <set>
#include <string>
#include <vector>

using namespace std;

struct RESULT_E {
    int success;
    char locname[5];
};

struct RESULT_S {
    int cnt;
    char carlist[5][8];
};

struct Car {
    int since, zone, slot;
    bool towed;
};

map<string, Car> cars;
map<string, set<pair<bool, string>>> listed;
queue<pair<int, string>> arrivals;
vector<set<int>> vacant;
int limit;

void init(int N, int M, int L) {
    cars.clear();
    listed.clear();
    arrivals = {};
    vacant.assign(N, {});
    for (int slot = 0; slot < N * M; slot++) vacant[slot / M].insert(slot % M);
    limit = L;
}

void record(const string& plate, Car car) {
    cars[plate] = car;
    listed[plate.substr(3)].insert({car.towed, plate});
}

int forget(const string& plate) {
    const Car car = cars[plate];
    cars.erase(plate);
    listed[plate.substr(3)].erase({car.towed, plate});
    if (!car.towed) vacant[car.zone].insert(car.slot);
    return car.since;
}

void tow(int now) {
    for (; !arrivals.empty() && arrivals.front().first + limit <= now; arrivals.pop()) {
        const string& plate = arrivals.front().second;
        if (cars.count(plate) != 0 && cars[plate].since == arrivals.front().first) {
            record(plate, {forget(plate), 0, 0, true});
        }
    }
}

RESULT_E enter(int mTime, char mCarNo[]) {
    tow(mTime);
    if (cars.count(mCarNo) != 0) forget(mCarNo);
    int zone = 0;
    for (int other = 0; other < static_cast<int>(vacant.size()); other++) {
        if (vacant[other].size() > vacant[zone].size()) zone = other;
    }
    RESULT_E result = {0, {'j', 'u', 'n', 'k', '!'}};
    if (vacant[zone].empty()) return result;
    const int slot = *vacant[zone].begin();
    vacant[zone].erase(slot);
    record(mCarNo, {mTime, zone, slot, false});
    arrivals.push({mTime, mCarNo});
    result.success = 1;
    snprintf(result.locname, 5, "%c%03u", 'A' + zone, slot % 1000U);
    return result;
}

int pullout(int mTime, char mCarNo[]) {
    tow(mTime);
    if (cars.count(mCarNo) == 0) return -1;
    const int stay = mTime - forget(mCarNo);
    return stay < limit ? stay : -(limit + (stay - limit) * 5);
}

RESULT_S search(int mTime, char mStr[]) {
    tow(mTime);
    RESULT_S result = {};
    for (const auto& car : listed[mStr]) {
        if (result.cnt == 5) break;
        car.second.copy(result.carlist[result.cnt++], 7);
    }
    return result;
}
