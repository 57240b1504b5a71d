/* Counts the rounds of loops, and notices one that gets nowhere. See mod.rs. */
#include <stdio.h>

/* One pass through a loop. */
struct jusawi_loop {
    int number, judged;
    long long rounds, progress_seen, idle_rounds;
};

static struct {
    long double low, high;
    long long era;
} jusawi_sites[1 /* sites */];
static long long jusawi_records[1 /* loops */];
static long long jusawi_progress, jusawi_era = 1, jusawi_patience;

static inline void jusawi_value(int site, int may_grow, long double value) {
    if (jusawi_sites[site].era != jusawi_era) {
        jusawi_sites[site].era = jusawi_era;
        jusawi_sites[site].low = jusawi_sites[site].high = value;
    } else if (value < jusawi_sites[site].low) {
        jusawi_sites[site].low = value;
    } else if (value > jusawi_sites[site].high && !may_grow) {
        jusawi_sites[site].high = value;
    } else {
        return;
    }
    jusawi_progress++;
}

static inline void jusawi_report(const char *what, const struct jusawi_loop *loop) {
    FILE *trace = fopen("TRACE_FILE", "a");
    if (trace) {
        fprintf(trace, "%s %d %.0f\n", what, loop->number, (double)loop->rounds);
        fclose(trace);
    }
}

static inline void jusawi_round(struct jusawi_loop *loop) {
    if (++loop->rounds < 1024) return;
    if (loop->rounds == 1024) {
        /* What an earlier pass has reached must not hide this one's progress. */
        jusawi_era++;
        FILE *control = jusawi_patience ? NULL : fopen("CONTROL_FILE", "r");
        if (control) {
            for (int digit; (digit = fgetc(control)) != EOF;) jusawi_patience = jusawi_patience * 10 + digit - '0';
            fclose(control);
        }
    }
    if (loop->rounds >= 2 * jusawi_records[loop->number]) {
        jusawi_records[loop->number] = loop->rounds;
        jusawi_report("long", loop);
    }
    if (loop->progress_seen != jusawi_progress) {
        loop->progress_seen = jusawi_progress;
        loop->idle_rounds = 0;
    } else if (++loop->idle_rounds == jusawi_patience && loop->judged) {
        jusawi_report("stuck", loop);
        *(volatile int *)0 = 0;
    }
}

#ifdef __cplusplus
template <class T>
auto jusawi_note(int site, int may_grow, const T &value, int) -> decltype(jusawi_value(site, may_grow, value)) {
    jusawi_value(site, may_grow, value);
}

/* Not a number. */
template <class T>
void jusawi_note(int, int, const T &, long) {}

template <class T>
T &&jusawi_see(int site, int may_grow, T &&value) {
    jusawi_note(site, may_grow, value, 0);
    return static_cast<T &&>(value);
}
#else
#define jusawi_see(site, may_grow, expression)                                                       \
    ({                                                                                               \
        __auto_type jusawi_seen = ((void)0, expression);                                             \
        jusawi_value(site, may_grow,                                                                 \
                     _Generic(jusawi_seen, float: jusawi_seen, double: jusawi_seen,                  \
                              long double: jusawi_seen, default: (long long)jusawi_seen));           \
        jusawi_seen;                                                                                 \
    })
#endif
