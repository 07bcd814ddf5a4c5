#include "yardstick.h"

#include <random>

int64_t YARDSTICK(int64_t dice)
{
    std::mt19937 engine(static_cast<std::mt19937::result_type>(dice));
    std::uniform_int_distribution<int> d6(1, 6);
    int64_t sum = 0;
    for (int64_t i = 0; i < dice; i++)
        sum += d6(engine);
    return sum;
}
