#include <stdio.h>
int seen[9];
void day(void) {
    for (int i = 0; i < 9; i++) seen[i] = 1;
}
