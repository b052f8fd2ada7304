/** What SWEA's main declares, for User Code that comes alone. It gets the name that the user gave it. */
public class Solution {
    public static final class RESULT_E {
        public int success = -1;
        public String locname;
    }

    public static final class RESULT_S {
        public int cnt = -1;
        public String[] carlist = new String[5];
    }
}
