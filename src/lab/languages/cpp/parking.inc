// Follows the User Code. It calls through lambdas, as the standard library may overload `search`.
void judge_driver::play() {
    interpret([](Number a_, Number b_, Number c_) { ::init(a_, b_, c_); },
              [](Number a_, char* b_) { return ::enter(a_, b_); },
              [](Number a_, char* b_) { return ::pullout(a_, b_); },
              [](Number a_, char* b_) { return ::search(a_, b_); });
}
