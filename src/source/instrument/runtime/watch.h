/* Records what a watched C or C++ program does, and overrides it as the control file asks.
   protocol.rs describes both files. */
#include <stdio.h>
#include <stdlib.h>

enum { JW_SITES = 8192, JW_FORCES = 2048, JW_LEAVES = 256, JW_DEPTHS = 32 };
typedef long long jw_int;

static struct {
    FILE *trace;
    jw_int ready, events, leaves, steps, clock, tick;
    jw_int guide, detours, depths, depth, chosen[JW_DEPTHS];
    jw_int forces, force[JW_FORCES][5];
    jw_int visits[JW_SITES], forced[JW_SITES];
    jw_int count, values[JW_LEAVES];
} jw;

static inline jw_int jw_number(FILE *control) {
    jw_int number = 0;
    return control && fscanf(control, "%lld", &number) == 1 ? number : 0;
}

static inline void jw_start(void) {
    FILE *control = fopen("@CONTROL@", "r");
    jw.ready = 1;
    jw.trace = fopen("@TRACE@", "wb");
    jw.events = jw_number(control);
    jw.leaves = jw_number(control);
    jw.steps = jw_number(control);
    jw.clock = jw_number(control);
    jw.guide = jw_number(control);
    jw.detours = jw_number(control);
    jw.depths = jw_number(control);
    for (jw_int depth = 0; depth < jw.depths; depth++) jw.chosen[depth] = jw_number(control);
    jw.forces = jw_number(control);
    for (jw_int row = 0; row < jw.forces; row++) {
        for (int field = 0; field < 5; field++) jw.force[row][field] = jw_number(control);
        jw.forced[jw.force[row][0]] = 1;
    }
    if (control) fclose(control);
}

/* Counts a visit, and says whether anything more is to be done there. */
static inline int jw_visit(int site) {
    if (!jw.ready) jw_start();
    if (--jw.steps < 0) {
        if (jw.trace) fputs("-1\n", jw.trace);
        exit(3);
    }
    jw.visits[site]++;
    jw.tick += site == jw.clock;
    jw.count = 0;
    return jw.events > 0 || jw.forced[site];
}

/* Takes the next number of the site's value, and gives what it is to be. */
static inline jw_int jw_leaf(int site, jw_int value) {
    for (jw_int row = 0; jw.forced[site] && row < jw.forces; row++) {
        const jw_int *force = jw.force[row];
        if (force[0] == site && (force[1] < 0 || force[1] == jw.tick) &&
            (force[2] < 0 || force[2] == jw.visits[site]) && force[3] == jw.count)
            value = force[4];
    }
    if (jw.count < JW_LEAVES) jw.values[jw.count] = value;
    jw.count++;
    return value;
}

static inline void jw_log(int site) {
    if (jw.events <= 0 || !jw.trace) return;
    jw.events--;
    fprintf(jw.trace, "%d", site);
    for (jw_int leaf = 0; jw.count <= jw.leaves && leaf < jw.count; leaf++)
        fprintf(jw.trace, " %lld", jw.values[leaf]);
    fputc('\n', jw.trace);
    /* The next statement may crash. */
    fflush(jw.trace);
}

static inline void jw_reach(int site) {
    if (jw_visit(site)) jw_log(site);
}

static inline int jw_literal(int site, int value) {
    if (!jw_visit(site)) return value;
    value = (int)jw_leaf(site, value);
    jw_log(site);
    return value;
}

/* A loop's counter holds how many guided loops are around it, and how many passes it has made. */
static inline jw_int jw_loop(void) { return jw.depth << 32; }

static inline int jw_skips(int site, jw_int counter) {
    if (!jw.ready) jw_start();
    if (site == jw.guide) {
        jw_int depth = counter >> 32, pass = counter & 0xffffffff;
        if (depth >= jw.depths || pass > jw.chosen[depth]) return 1;
        if (pass < jw.chosen[depth] && (!jw.detours || depth + 1 == jw.depths)) return 1;
        jw.depth = pass == jw.chosen[depth] ? depth + 1 : jw.depths;
    }
    jw_reach(site);
    return 0;
}

/* Plain data, as numbers of one, four or eight bytes. */
static inline void jw_memory(int site, void *start, size_t size, size_t width) {
    for (size_t at = 0; at + width <= size && jw.count <= jw.leaves; at += width) {
        char *place = (char *)start + at;
        jw_int old = width == 1 ? *place : width == 4 ? *(int *)place : *(jw_int *)place;
        jw_int value = jw_leaf(site, old);
        if (value == old) continue;
        if (width == 1) *place = (char)value;
        else if (width == 4) *(int *)place = (int)value;
        else *(jw_int *)place = value;
    }
}

#ifndef __cplusplus
#define jw_test(site, outcome) jw_literal(site, outcome)

static inline void jw_see_memory(int site, void *start, size_t size, size_t width) {
    if (!jw_visit(site)) return;
    if (width == 1 || width == 4 || width == 8) jw_memory(site, start, size, width);
    jw_log(site);
}
#define jw_see(site, value, type) jw_see_memory(site, (void *)&(value), sizeof(value), sizeof(type))
#else
#include <type_traits>
#include <utility>

static inline bool jw_test(int site, bool outcome) { return jw_literal(site, outcome) != 0; }

template <class T, class = void> struct jw_is_pair : std::false_type {};
template <class T> struct jw_is_pair<T, std::void_t<typename T::first_type>> : std::true_type {};
template <class T, class = void> struct jw_is_range : std::false_type {};
template <class T> struct jw_is_range<T, std::void_t<typename T::iterator>> : std::true_type {};
/* What vector<bool> gives for an element. */
template <class T, class = void> struct jw_is_bit : std::false_type {};
template <class T> struct jw_is_bit<T, decltype(std::declval<T &>().flip())> : std::is_convertible<T, bool> {};

template <class T> void jw_flatten(int site, T &value) {
    if constexpr (std::is_integral_v<T> || std::is_enum_v<T> || jw_is_bit<T>::value) {
        jw_int old = (jw_int)value, forced = jw_leaf(site, old);
        if constexpr (jw_is_bit<T>::value) value = forced != 0;
        else if constexpr (!std::is_const_v<T>) {
            if (forced != old) value = (T)forced;
        }
    } else if constexpr (jw_is_pair<T>::value) {
        jw_flatten(site, value.first);
        jw_flatten(site, value.second);
    } else if constexpr (std::is_array_v<T> || jw_is_range<T>::value) {
        for (auto &&element : value) {
            if (jw.count > jw.leaves) break;
            jw_flatten(site, element);
        }
    } else if constexpr (std::is_class_v<T> && std::is_trivially_copyable_v<T>) {
        jw_memory(site, (void *)&value, sizeof value, alignof(T) >= 4 ? 4 : 1);
    }
}

template <class T> void jw_see(int site, T &&value) {
    if (!jw_visit(site)) return;
    jw_flatten(site, value);
    jw_log(site);
}

template <class T> T jw_read(int site, T &&value) {
    jw_see(site, value);
    return static_cast<T &&>(value);
}
#endif
