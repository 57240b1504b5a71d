int top = 1, north = 2, east = 3;
void tip(int d) {
    if (d == 0) { top = east; east = top; }
    else if (d == 1) { top = north; north = top; }
    else if (d == 2) { top = east; east = top; }
    else { top = north; north = top; }
}
