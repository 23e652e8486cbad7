// spawn_loop PROGRAM INPUT COUNT: the least that running a program can cost.
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>

extern char** environ;

int main(int argc, char** argv) {
  if (argc != 4) return 2;
  char* const command[] = {argv[1], NULL};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 0, argv[2], O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, 1, "/dev/null", O_WRONLY, 0);
  for (int left = atoi(argv[3]); left > 0; --left) {
    pid_t child;
    int status;
    if (posix_spawn(&child, command[0], &actions, NULL, command, environ) != 0) return 1;
    if (waitpid(child, &status, 0) < 0 || status != 0) return 1;
  }
  return 0;
}
