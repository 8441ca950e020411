/* Linked into a C or C++ generator, and valid in both languages. It decides every seed, and records or
 * replays every draw. choices.rs describes what arrives on stdin and what is added to stdout. */
#define _DEFAULT_SOURCE 1
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <unwind.h>

#ifdef __cplusplus
#define EXPORT extern "C" __attribute__((used))
#else
#define EXPORT __attribute__((used))
#endif

typedef unsigned long long Word;

enum { SITES = 1 << 16, FRAMES = 10, NEARBY = 1 << 26, FORCED = 6 };
static const Word FRACTION = (1ULL << 53) - 1;

static struct { Word seed, most_draws, cap, capped_draws, forced[FORCED], replayed; } request;
static struct Replayed { Word site, value; } *replayed;
static struct Choice { Word site, top, value; } *choices;
static struct call_site { uint32_t draws, next, end; } sites[SITES];
static Word draws, seedings, whole_draws;
static int rand_is_seeded;

static void receive(void *buffer, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t got = read(0, (char *)buffer + done, size - done);
        if (got <= 0) _exit(1);
        done += (size_t)got;
    }
}

/* Called on first use as well, since a global engine may be constructed before this runs. */
__attribute__((constructor)) static void start(void) {
    static int started;
    if (started) return;
    started = 1;
    receive(&request, sizeof request);
    if (!request.most_draws) return;
    replayed = (struct Replayed *)calloc(request.replayed + 1, sizeof *replayed);
    choices = (struct Choice *)calloc(request.most_draws, sizeof *choices);
    if (!replayed || !choices) _exit(1);
    receive(replayed, request.replayed * sizeof *replayed);
    for (uint32_t index = 0; index < request.replayed; index++) {
        struct call_site *site = &sites[replayed[index].site % SITES];
        if (!site->end) site->next = index;
        site->end = index + 1;
    }
}

__attribute__((destructor)) static void finish(void) {
    if (!request.most_draws) return;
    fwrite("\0choices", 1, 8, stdout);
    fwrite(&draws, sizeof draws, 1, stdout);
    fwrite(choices, sizeof *choices, draws, stdout);
    fflush(stdout);
}

struct Trace { Word hash; int frames; };

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *frame, void *argument) {
    struct Trace *trace = (struct Trace *)argument;
    intptr_t offset = (intptr_t)_Unwind_GetIP(frame) - (intptr_t)&add_frame;
    /* A shared library's frames move from run to run. */
    if (offset > -NEARBY && offset < NEARBY) trace->hash = (trace->hash + (Word)offset) * 0x9e3779b97f4a7c15ULL;
    return ++trace->frames < FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

/* The seed to use where the generator asks for `wanted`, which may have come from the clock. */
EXPORT Word wallbreak_seed(Word wanted) {
    start();
    Word earlier = seedings++;
    return wanted == request.seed ? wanted : request.seed + earlier * 0x9e3779b97f4a7c15ULL;
}

/* A value from 0 to `top`, where the generator's own engine drew `natural`. */
EXPORT Word wallbreak_choose(Word top, Word natural) {
    start();
    if (!request.most_draws) {
        Word forced = top != FRACTION && whole_draws < FORCED ? request.forced[whole_draws++] : 0;
        return forced ? forced : natural;
    }
    if (draws == request.most_draws) _exit(1);
    struct Trace trace = {0, 0};
    _Unwind_Backtrace(add_frame, &trace);
    struct Choice choice = {trace.hash >> 48, top, natural};
    struct call_site *site = &sites[choice.site];
    if (site->next < site->end) {
        Word value = replayed[site->next++].value;
        choice.value = value < top ? value : top;
    } else if (site->draws < request.capped_draws && top != FRACTION) {
        choice.value = natural % request.cap;
    }
    site->draws++;
    choices[draws++] = choice;
    return choice.value;
}

/* These stand in for the C library's, and are weak because testlib.h defines its own. */
EXPORT __attribute__((weak)) void srand(unsigned seed) {
    rand_is_seeded = 1;
    srandom((unsigned)wallbreak_seed(seed));
}

EXPORT __attribute__((weak)) int rand(void) {
    if (!rand_is_seeded) srand(1);
    return (int)wallbreak_choose(RAND_MAX, (Word)random());
}
