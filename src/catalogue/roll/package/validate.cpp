// Exits with 42 if the input has the exact format and keeps the limits, and with 43 if not.
#include <cstdio>
#include <cstdlib>

const int GREATEST_CELL = 9;

int line = 1;

[[noreturn]] void reject(const char* reason) {
    std::fprintf(stderr, "line %d: %s\n", line, reason);
    std::exit(43);
}

int number(int least, int most, char separator) {
    int letter = std::getchar(), value = 0;
    if (letter < '1' || letter > '9') reject("expected a number");
    for (; letter >= '0' && letter <= '9' && value <= most; letter = std::getchar()) {
        value = value * 10 + (letter - '0');
    }
    if (value < least || value > most) reject("a number is out of range");
    if (letter != separator) reject(separator == ' ' ? "expected a space" : "expected a newline");
    if (separator == '\n') ++line;
    return value;
}

int main() {
    int rows = number(2, 20, ' ');
    int columns = number(2, 20, ' ');
    number(1, 1000, '\n');
    for (int cell = 1; cell <= rows * columns; ++cell) {
        number(1, GREATEST_CELL, cell % columns == 0 ? '\n' : ' ');
    }
    if (std::getchar() != EOF) reject("expected the end of the input");
    return 42;
}
