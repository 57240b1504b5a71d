/* Reports the first index out of range, and the writes that last stored its value. */
#include <stdio.h>
#include <stdlib.h>
#define JUSAWI_WRITES 256
static long long jusawi_values[JUSAWI_WRITES], jusawi_times[JUSAWI_WRITES], jusawi_now;

static inline void jusawi_wrote(int write, long long value) {
    jusawi_values[write] = value;
    jusawi_times[write] = ++jusawi_now;
}

/* A length of -1 is a pointer's, and unknown. */
static inline long long jusawi_check(int site, long long length, long long index) {
    if (index >= 0 && (length == -1 || index < length)) return index;
    fprintf(stderr, "\njusawi-index %d %lld %lld", site, index, length);
    for (int write = 0; write < JUSAWI_WRITES; write++)
        if (jusawi_times[write] && jusawi_values[write] == index)
            fprintf(stderr, " %d %lld", write, jusawi_times[write]);
    fprintf(stderr, "\n");
    exit(1);
}

#ifdef __cplusplus
#include <type_traits>
/* Overloads are tried in the order int, long, anything. Maps and strings get -2: no check. */
template <class T, size_t N> long long jusawi_length(T (&)[N], int) { return N; }
template <class T> auto jusawi_length(const T &text, int) -> decltype(text.c_str(), 0LL) { return -2; }
template <class T> auto jusawi_length(const T &list, long) -> decltype(list.front(), 0LL) {
    return (long long)list.size();
}
template <class T> typename std::enable_if<std::is_class<T>::value, long long>::type
jusawi_length(const T &, ...) { return -2; }
inline long long jusawi_length(const volatile void *, ...) { return -1; }

template <class T> typename std::enable_if<std::is_integral<T>::value, T>::type
jusawi_index(int site, long long length, T index) {
    if (length != -2) jusawi_check(site, length, (long long)index);
    return index;
}
template <class T> typename std::enable_if<!std::is_integral<T>::value, const T &>::type
jusawi_index(int, long long, const T &key) { return key; }

template <class T> typename std::enable_if<std::is_integral<T>::value>::type
jusawi_write(int write, const T &value) { jusawi_wrote(write, (long long)value); }
template <class T> typename std::enable_if<!std::is_integral<T>::value>::type
jusawi_write(int, const T &) {}
#define JUSAWI_LENGTH(array) jusawi_length(array, 0)
#else
#define JUSAWI_LENGTH(array) \
    (__builtin_types_compatible_p(__typeof__(array), __typeof__(&(array)[0])) \
         ? -1 : (long long)(sizeof(array) / sizeof((array)[0])))
#define jusawi_index jusawi_check
#define jusawi_write(write, value) jusawi_wrote(write, (long long)(value))
#endif
