import bisect
import heapq
from collections import defaultdict, deque


class RESULT_E:
    def __init__(self, success, locname):
        self.success = success
        self.locname = locname


class RESULT_S:
    def __init__(self, cnt, carlist):
        self.cnt = cnt
        self.carlist = carlist


cars, arrivals, listed = {}, deque(), defaultdict(list)


def init(N, M, L):
    global free, limit
    free, limit = [list(range(M)) for _ in range(N)], L
    cars.clear()
    arrivals.clear()
    listed.clear()


def record(plate, since, place):
    cars[plate] = (since, place)
    bisect.insort(listed[plate[3:]], (place is None, plate))


def forget(plate):
    since, place = cars.pop(plate)
    others = listed[plate[3:]]
    del others[bisect.bisect_left(others, (place is None, plate))]
    if place:
        heapq.heappush(free[place[0]], place[1])
    return since


def tow(now):
    while arrivals and arrivals[0][0] + limit <= now:
        since, plate = arrivals.popleft()
        if plate in cars and cars[plate][0] == since:
            record(plate, forget(plate), None)


def enter(mTime, mCarNo):
    tow(mTime)
    if mCarNo in cars:
        forget(mCarNo)
    zone = max(range(len(free)), key=lambda zone: len(free[zone]))
    if not free[zone]:
        return RESULT_E(0, None)
    slot = heapq.heappop(free[zone])
    record(mCarNo, mTime, (zone, slot))
    arrivals.append((mTime, mCarNo))
    return RESULT_E(1, f"{chr(65 + zone)}{slot:03}")


def pullout(mTime, mCarNo):
    tow(mTime)
    if mCarNo not in cars:
        return -1
    stay = mTime - forget(mCarNo)
    return stay if stay < limit else -(limit + (stay - limit) * 5)


def search(mTime, mStr):
    tow(mTime)
    plates = [plate for _, plate in listed[mStr][:5]]
    return RESULT_S(len(plates), plates)
