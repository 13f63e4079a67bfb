// Runs a command and prints its peak memory on stderr. A child of Python would inherit Python's own peak.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>

int main(int, char **argv) {
    pid_t child = fork();
    if (child == 0) {
        execvp(argv[1], argv + 1);
        _exit(127);
    }
    int status;
    rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) return 127;
#ifdef __APPLE__
    const long unit = 1;
#else
    const long unit = 1024;
#endif
    std::fprintf(stderr, "bytes %ld\n", usage.ru_maxrss * unit);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
