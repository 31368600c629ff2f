/* The first process of the emulated machine: runs /program, reports how it ended, and powers off. */
#include <stdio.h>
#include <sys/reboot.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

int main(int argc, char **argv) {
    (void)argc;
    if (fork() == 0) {
        execv("/program", argv);
        return 127;
    }
    int status = -1;
    wait(&status);
    printf("exit status %d\n", status);
    fflush(stdout);
    tcdrain(STDOUT_FILENO);
    return reboot(RB_POWER_OFF);
}
