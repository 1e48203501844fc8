// Shows frames with notcurses, one for each byte on standard input. For `t` it answers with the
// nanoseconds from the drawn plane to its escape codes, and for `b` with their number and then them.
//
// The argument names a file of cells. COLUMNS and LINES give the size.

#define _GNU_SOURCE
#include <locale.h>
#include <notcurses/notcurses.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

// Marks a colour as one of a terminal's 16.
#define INDEXED (1u << 24)
#define MOST_BYTES_A_CELL 128

struct cell {
  uint32_t glyph, fg, bg;
};

static void draw(struct ncplane *plane, int y, int x, struct cell cell) {
  if (cell.fg & INDEXED) {
    ncplane_set_fg_palindex(plane, cell.fg & 15);
    ncplane_set_bg_palindex(plane, cell.bg & 15);
  } else {
    ncplane_set_fg_rgb(plane, cell.fg);
    ncplane_set_bg_rgb(plane, cell.bg);
  }
  ncplane_putwc_yx(plane, y, x, cell.glyph);
}

int main(int argc, char **argv) {
  // The library must find no terminal to query, and no input to take.
  setsid();
  FILE *questions = fdopen(dup(STDIN_FILENO), "r");
  FILE *frames = argc == 2 ? fopen(argv[1], "rb") : NULL;
  if (!frames || !freopen("/dev/null", "r", stdin)) return 1;

  setlocale(LC_ALL, "");
  notcurses_options options = {.flags = NCOPTION_SUPPRESS_BANNERS | NCOPTION_DRAIN_INPUT};
  int output = memfd_create("output", 0);
  struct notcurses *screen = notcurses_core_init(&options, fdopen(output, "w"));
  if (!screen) return 1;
  unsigned rows, columns;
  struct ncplane *plane = notcurses_stddim_yx(screen, &rows, &columns);
  ncstats *stats = notcurses_stats_alloc(screen);
  char *bytes = malloc(rows * columns * MOST_BYTES_A_CELL);

  for (int question; (question = fgetc(questions)) != EOF;) {
    for (unsigned index = 0; index < rows * columns; index++) {
      struct cell cell;
      while (fread(&cell, sizeof cell, 1, frames) != 1) rewind(frames);
      draw(plane, index / columns, index % columns, cell);
    }

    // Its own statistics leave the write out.
    notcurses_stats_reset(screen, NULL);
    if (lseek(output, 0, SEEK_SET) != 0 || notcurses_render(screen) != 0) return 1;
    notcurses_stats(screen, stats);

    if (question == 't') {
      printf("%lld\n", (long long)(stats->render_ns + stats->raster_ns));
    } else {
      ssize_t length = pread(output, bytes, lseek(output, 0, SEEK_CUR), 0);
      printf("%zd\n", length);
      fwrite(bytes, 1, length, stdout);
    }
    fflush(stdout);
  }
  return notcurses_stop(screen);
}
