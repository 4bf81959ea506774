/* Stands between the game and another team's program, so that the program cannot outlive the game.
 * The game holds the other end of our standard input, which closes even if it is killed. */
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "host.h"

/* The last two are a shell's own statuses. */
enum { LOOK_MILLISECONDS = 10, CANNOT_RUN = 127, SIGNALLED = 128 };

static pid_t start_shell(const char *command) {
  pid_t shell = fork();
  if (shell < 0) return shell;
  /* Both sides do this, since either may run first. */
  setpgid(shell, 0);
  if (shell > 0) return shell;
  if (freopen("/dev/null", "r", stdin)) execl("/bin/sh", "sh", "-c", command, (char *)NULL);
  _exit(CANNOT_RUN);
}

/* A launcher may end well and leave the real program running, so only its failure ends the wait. */
static int wait_for_end(pid_t shell) {
  struct pollfd game = {.fd = STDIN_FILENO, .events = POLLIN};
  while (poll(&game, 1, LOOK_MILLISECONDS) <= 0) {
    int status = 0;
    pid_t ended = waitpid(-1, &status, WNOHANG);
    if (ended < 0) break;
    if (ended != shell || status == 0) continue;
    return WIFSIGNALED(status) ? SIGNALLED + WTERMSIG(status) : WEXITSTATUS(status);
  }
  return 0;
}

/* Whatever left the shell's group becomes our own child when its parent dies. */
static bool kill_children(void) {
  char text[4096];
  SDL_snprintf(text, sizeof text, "/proc/self/task/%d/children", (int)getpid());
  FILE *list = fopen(text, "r");
  if (!list) return false;
  text[fread(text, 1, sizeof text - 1, list)] = '\0';
  (void)fclose(list);
  /* Each number has a space after it, unless it has been cut short. */
  char *rest = text;
  for (long child = strtol(rest, &rest, 10); child > 0 && *rest; child = strtol(rest, &rest, 10))
    kill((pid_t)child, SIGKILL);
  return true;
}

int keep_program(const char *command) {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  pid_t shell = start_shell(command);
  if (shell < 0) return CANNOT_RUN;
  int status = wait_for_end(shell);
  kill(-shell, SIGKILL);
  while (kill_children() && wait(NULL) > 0) {
  }
  return status;
}
