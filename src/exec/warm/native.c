/* Loaded into a C or C++ program before it starts. It turns the process into a worker, which
   forks for each run; mod.rs gives the protocol. The child returns from here, and so goes on to the
   program's own start. That spares each run the loading of its libraries. */
#define _GNU_SOURCE
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *next_field(const char *field) { return field + strlen(field) + 1; }

/* Only stdio is used on files, since a program may have a `read` or an `open` of its own. */
static void begin_run(const char *request) {
    const char *limit = next_field(request), *in = next_field(limit);
    const char *out = next_field(in), *err = next_field(out);
    if (!freopen(in, "r", stdin) || !freopen(out, "w", stdout) || !freopen(err, "w", stderr)) _exit(1);
    setvbuf(stderr, NULL, _IONBF, 0);
    long micros = atol(limit) + 1;
    struct itimerval timer = {{0, 0}, {micros / 1000000, micros % 1000000}};
    setitimer(ITIMER_PROF, &timer, NULL);
    signal(SIGTERM, SIG_DFL);
}

static long micros_of(struct timeval time) { return time.tv_sec * 1000000L + time.tv_usec; }

static void report_run(pid_t child, FILE *replies) {
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) _exit(1);
    /* Ends any process that the program started. */
    killpg(0, SIGTERM);
    if (!WIFSIGNALED(status)) fprintf(replies, "%d", WEXITSTATUS(status));
    else if (WTERMSIG(status) == SIGPROF) fputs("time", replies);
    else fprintf(replies, "%d", -WTERMSIG(status));
    fprintf(replies, " %ld clean\n", micros_of(usage.ru_utime) + micros_of(usage.ru_stime));
}

__attribute__((constructor)) static void serve(void) {
    static char request[1 << 14];
    unsetenv("LD_PRELOAD");
    signal(SIGTERM, SIG_IGN);
    FILE *requests = fdopen(dup(0), "r"), *replies = fdopen(dup(1), "w");
    while (requests && replies && fgets(request, sizeof request, requests)) {
        if (strcmp(request, "run") != 0) {
            fputs("ready\n", replies);
        } else {
            pid_t child = fork();
            if (child == 0) {
                fclose(requests);
                fclose(replies);
                begin_run(request);
                return;
            }
            report_run(child, replies);
        }
        fflush(replies);
    }
    _exit(0);
}
