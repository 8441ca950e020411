// Included before a C or C++ program: writes its stack's addresses to stderr every 5 ms of CPU time.
// It includes no header, so that it takes no name, such as `time` or `index`, from the program.
#ifdef __cplusplus
extern "C" {
#endif
extern int wallbreak_backtrace(void **, int) __asm__("backtrace");
extern void *wallbreak_signal(int, void (*)(int)) __asm__("signal");
extern int wallbreak_setitimer(int, const long *, void *) __asm__("setitimer");
extern long wallbreak_syscall(long, ...) __asm__("syscall");
extern char *wallbreak_getenv(const char *) __asm__("getenv");
extern long wallbreak_atol(const char *) __asm__("atol");
#ifdef __cplusplus
}
#endif

static void wallbreak_sample(int number) {
    // Before the interrupted frame come this one and the kernel's.
    enum { FIRST = 2, DEEPEST = 64 };
    void *frames[DEEPEST];
    char line[32 + 19 * DEEPEST] = "\nwallbreak-stack", *end = line + 16;
    for (int count = wallbreak_backtrace(frames, DEEPEST), at = FIRST; at < count; at++) {
        // A caller's address is the one after its call, which may be on the next line.
        unsigned long address = (unsigned long)frames[at] - (at > FIRST);
        *end++ = ' ', *end++ = '0', *end++ = 'x';
        for (int shift = 44; shift >= 0; shift -= 4) *end++ = "0123456789abcdef"[address >> shift & 15];
    }
    *end++ = '\n';
    // `write` by its number, since the program may have a function of that name.
#ifdef __x86_64__
    if (number) wallbreak_syscall(1, 2, line, end - line);
#else
    if (number) wallbreak_syscall(64, 2, line, end - line);
#endif
}

__attribute__((constructor)) static void wallbreak_start_sampling(void) {
    enum { REAL_TIMER = 0, PROFILE_TIMER = 2, PROFILE_SIGNAL = 27 };
    const long millis = wallbreak_atol(wallbreak_getenv("WALLBREAK_SAMPLE_MS"));
    const long often[] = {0, 5000, 0, 5000}, once[] = {0, 0, millis / 1000, millis % 1000 * 1000};
    // The first unwinding allocates, which a signal handler may not.
    wallbreak_sample(0);
    wallbreak_signal(PROFILE_SIGNAL, wallbreak_sample);
    wallbreak_setitimer(PROFILE_TIMER, often, 0);
    wallbreak_setitimer(REAL_TIMER, once, 0);
}
