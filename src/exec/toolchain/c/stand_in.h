/* Stands in for pch.h, stdafx.h, windows.h, conio.h and tchar.h. */
#include <stdio.h>
#define _tmain main
#define _TCHAR char
#define Sleep(milliseconds) 0
#define getch() 0
#define _getch() 0
