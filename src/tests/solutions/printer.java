import java.util.PriorityQueue;

class Solution {
    public int[] solution(int[][] data) {
        int[] answer = new int[data.length];
        PriorityQueue<int[]> waiting = new PriorityQueue<>((a, b) -> a[2] != b[2] ? a[2] - b[2] : a[0] - b[0]);
        long now = 0;
        int coming = 0;
        for (int done = 0; done < data.length;) {
            while (coming < data.length && data[coming][1] <= now) {
                waiting.add(data[coming++]);
            }
            if (waiting.isEmpty()) {
                now = Math.max(now + 1, data[coming][1]);
            } else {
                now += waiting.peek()[2];
                answer[done++] = waiting.poll()[0];
            }
        }
        return answer;
    }
}
