struct RESULT_E {
    int success;
    char locname[5];
};

struct RESULT_S {
    int cnt;
    char carlist[5][8];
};

void init(int N, int M, int L) {
}

RESULT_E enter(int mTime, char mCarNo[]) {
    RESULT_E result = {-1, ""};
    return result;
}

int pullout(int mTime, char mCarNo[]) {
    return -1;
}

RESULT_S search(int mTime, char mStr[]) {
    RESULT_S result = {-1, {}};
    return result;
}
