import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

class UserSolution {
    static class Car {
        String plate;
        int since;
        int zone;
        int slot;
        boolean towed;

        String key() {
            return (towed ? "1" : "0") + plate;
        }
    }

    final Map<String, Car> cars = new HashMap<>();
    final Map<String, TreeSet<String>> listed = new HashMap<>();
    final ArrayDeque<Car> arrivals = new ArrayDeque<>();
    final List<TreeSet<Integer>> free = new ArrayList<>();
    int limit;

    public void init(int N, int M, int L) {
        cars.clear();
        listed.clear();
        arrivals.clear();
        free.clear();
        limit = L;
        for (int zone = 0; zone < N; zone++) {
            free.add(new TreeSet<>());
            for (int slot = 0; slot < M; slot++) {
                free.get(zone).add(slot);
            }
        }
    }

    void record(Car car) {
        cars.put(car.plate, car);
        listed.computeIfAbsent(car.plate.substring(3), suffix -> new TreeSet<>()).add(car.key());
    }

    Car forget(String plate) {
        Car car = cars.remove(plate);
        if (car != null) {
            listed.get(plate.substring(3)).remove(car.key());
            if (!car.towed) {
                free.get(car.zone).add(car.slot);
            }
        }
        return car;
    }

    void tow(int now) {
        while (!arrivals.isEmpty() && arrivals.peek().since + limit <= now) {
            Car car = arrivals.poll();
            if (cars.get(car.plate) == car) {
                forget(car.plate).towed = true;
                record(car);
            }
        }
    }

    public Solution.RESULT_E enter(int mTime, String mCarNo) {
        tow(mTime);
        forget(mCarNo);
        Car car = new Car();
        for (int zone = 0; zone < free.size(); zone++) {
            car.zone = free.get(zone).size() > free.get(car.zone).size() ? zone : car.zone;
        }
        Solution.RESULT_E result = new Solution.RESULT_E();
        result.success = free.get(car.zone).isEmpty() ? 0 : 1;
        if (result.success == 1) {
            car.plate = mCarNo;
            car.since = mTime;
            car.slot = free.get(car.zone).pollFirst();
            record(car);
            arrivals.add(car);
            result.locname = String.format("%c%03d", 'A' + car.zone, car.slot);
        }
        return result;
    }

    public int pullout(int mTime, String mCarNo) {
        tow(mTime);
        Car car = forget(mCarNo);
        if (car == null) {
            return -1;
        }
        int stay = mTime - car.since;
        return car.towed ? -(limit + (stay - limit) * 5) : stay;
    }

    public Solution.RESULT_S search(int mTime, String mStr) {
        tow(mTime);
        Solution.RESULT_S result = new Solution.RESULT_S();
        result.carlist = listed.getOrDefault(mStr, new TreeSet<>()).stream().limit(5)
            .map(key -> key.substring(1)).toArray(String[]::new);
        result.cnt = result.carlist.length;
        return result;
    }
}
