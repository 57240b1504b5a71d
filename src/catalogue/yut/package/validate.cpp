// Exits with 42 if the input is exactly ten rolls on one line, and with 43 if not.
#include <cstdio>

int main() {
    bool valid = true;
    for (int roll = 1; roll <= 10 && valid; ++roll) {
        int digit = std::getchar();
        valid = digit >= '1' && digit <= '5' && std::getchar() == (roll < 10 ? ' ' : '\n');
    }
    if (valid && std::getchar() == EOF) return 42;
    std::fputs("expected ten numbers from 1 to 5, with single spaces and a final newline\n", stderr);
    return 43;
}
