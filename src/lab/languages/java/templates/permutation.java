import java.util.Arrays;
import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String[] words = in.nextLine().trim().split("\\s+");
        int[] digits = Arrays.stream(words).mapToInt(Integer::parseInt).toArray();
        int k = in.nextInt();
        String answer = "";
        System.out.println(answer);
    }
}
