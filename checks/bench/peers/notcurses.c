// Shows frames with notcurses, one for each byte on standard input. For `t` it answers with the
// nanoseconds from the drawn plane to its escape codes, and for `b` with their number and then them.
//
// The argument names a file of cells. COLUMNS and LINES give the size.

#define _GNU_SOURCE
#include <fcntl.h>
#include <locale.h>
#include <notcurses/notcurses.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#define MOST_BYTES_A_CELL 128

struct cell {
  uint32_t glyph, fg, bg;
};

static long long nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000000LL + now.tv_nsec;
}

int main(int argc, char **argv) {
  // The library must find no terminal to query, and no input to take.
  setsid();
  FILE *questions = fdopen(dup(STDIN_FILENO), "r");
  FILE *frames = argc == 2 ? fopen(argv[1], "rb") : NULL;
  if (!frames || !freopen("/dev/null", "r", stdin)) return 1;

  setlocale(LC_ALL, "");
  notcurses_options options = {.flags = NCOPTION_SUPPRESS_BANNERS | NCOPTION_DRAIN_INPUT};
  int kept = memfd_create("output", 0), nowhere = open("/dev/null", O_WRONLY), output = dup(kept);
  struct notcurses *screen = notcurses_core_init(&options, fdopen(output, "w"));
  if (!screen) return 1;
  unsigned rows, columns;
  struct ncplane *plane = notcurses_stddim_yx(screen, &rows, &columns);
  char *bytes = malloc(rows * columns * MOST_BYTES_A_CELL);

  for (int question; (question = fgetc(questions)) != EOF;) {
    for (unsigned index = 0; index < rows * columns; index++) {
      struct cell cell;
      while (fread(&cell, sizeof cell, 1, frames) != 1) rewind(frames);
      ncplane_set_fg_rgb(plane, cell.fg);
      ncplane_set_bg_rgb(plane, cell.bg);
      ncplane_putwc_yx(plane, index / columns, index % columns, cell.glyph);
    }

    // A timed frame goes nowhere, so that its write costs next to nothing.
    dup2(question == 't' ? nowhere : kept, output);
    lseek(kept, 0, SEEK_SET);
    long long start = nanoseconds();
    if (notcurses_render(screen) != 0) return 1;
    long long took = nanoseconds() - start;

    if (question == 't') {
      printf("%lld\n", took);
    } else {
      ssize_t length = pread(kept, bytes, lseek(kept, 0, SEEK_CUR), 0);
      printf("%zd\n", length);
      fwrite(bytes, 1, length, stdout);
    }
    fflush(stdout);
  }
  return notcurses_stop(screen);
}
