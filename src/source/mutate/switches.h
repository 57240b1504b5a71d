/* Follows the program, so that our headers cannot change what its names mean.
   `signed` stands for `int`, which some programs redefine. */
#include <stdio.h>
#include <stdlib.h>

/* The control file holds the steps allowed, a variant's number, and the sites that it changes. */
static signed jusawi_load(void) {
    signed jusawi_variant = 0, jusawi_site;
    FILE *jusawi_file = fopen("CONTROL_FILE", "r");
    if (!jusawi_file || fscanf(jusawi_file, "%d %d", &jusawi_steps, &jusawi_variant) != 2) exit(3);
    while (fscanf(jusawi_file, "%d", &jusawi_site) == 1) jusawi_on[jusawi_site] = jusawi_variant;
    return fclose(jusawi_file);
}

static void jusawi_stop(void) { exit(3); }
