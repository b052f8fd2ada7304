class UserSolution {
    public void init(int N, int M, int L) {
    }

    public Solution.RESULT_E enter(int mTime, String mCarNo) {
        Solution.RESULT_E result = new Solution.RESULT_E(); // int success; String locname
        return result;
    }

    public int pullout(int mTime, String mCarNo) {
        return -1;
    }

    public Solution.RESULT_S search(int mTime, String mStr) {
        Solution.RESULT_S result = new Solution.RESULT_S(); // int cnt; String[] carlist
        return result;
    }
}
