/* In LD_PRELOAD, this keeps a build's programs from changing the source.
 *
 * A write through one of the view's links first turns the link into a copy. A change by a real
 * path under the source happens at the same place in the view. A file that another build shares, by
 * a hard link, is copied too before it is changed.
 *
 *   TORCHSMITH_GUARD_VIEW     the view
 *   TORCHSMITH_GUARD_FOLDERS  pairs of lines: a folder, and where changes under it go
 *   TORCHSMITH_GUARD_JOURNAL  gets the name of each written file of the view, ended by a null
 *   TORCHSMITH_GUARD_TRACER   tracer.c's program, which starts any that this cannot watch
 *
 * It can also report what a step depends on, as entries "STEP KIND PATH", each ended by a null.
 *
 *   TORCHSMITH_SEEN_JOURNAL    gets the entries
 *   TORCHSMITH_SEEN_STEP       its name, or "ninja" for one whose children are each a step
 *   TORCHSMITH_SEEN_UNWATCHED  lines: folders under which only writes to the view are reported
 *   TORCHSMITH_SEEN_IN_CMAKE   is set here, for the programs that CMake starts
 */
#define _GNU_SOURCE
#include "paths.h"
#include "caller.h"
#include "servers.h"
#include "calls.h"
#include "programs.h"
#include "wrap.h"
#include "self.h"
#include "changes.h"
#include "lookups.h"
#include "starts.h"
#include "handover.h"
#include "signals.h"
#include "filter.h"
#include "generated.h"
#include "raw_calls.h"
#include "places.h"
#include "traps.h"
#include "loader.h"

/* Copied now, as a program may change its environment before it writes. */
static const char *setting(const char *name) { return getenv(name) ? strdup(getenv(name)) : NULL; }

/* For the program's children too. Where sh is bash, setenv is its own, and is undone as it starts. */
static void rename_step(const char *name) {
  static char entry[32] = "TORCHSMITH_SEEN_STEP=";
  size_t length = strcspn(entry, "=") + 1;
  strcpy(entry + length, name);
  for (char **variable = environ; *variable; variable++)
    if (!strncmp(*variable, entry, length)) *variable = entry;
}

/* A step of Ninja's is named by its command's CRC-32. One that lists its inputs gets no name. */
static void name_step(const char *command) {
  unsigned sum = ~0u;
  for (const char *c = command; *c; c++) {
    sum ^= (unsigned char)*c;
    for (int bit = 0; bit < 8; bit++) sum = sum >> 1 ^ (sum & 1 ? 0xEDB88320 : 0);
  }
  char name[9] = "";
  if (!strstr(command, " -MD -MT ")) snprintf(name, sizeof name, "%08x", ~sum);
  rename_step(name);
}

static bool is_traced(void) {
  char status[1024] = "";
  int file = plain_open("/proc/self/status", O_RDONLY, 0);
  bool found = read(file, status, sizeof status - 1) > 0 && !strstr(status, "\nTracerPid:\t0\n");
  close(file);
  return found;
}

static void read_settings(void) {
  view = setting("TORCHSMITH_GUARD_VIEW");
  journal = setting("TORCHSMITH_GUARD_JOURNAL");
  folders = view && journal ? setting("TORCHSMITH_GUARD_FOLDERS") : NULL;
  Dl_info own;
  library = dladdr(&library, &own) ? own.dli_fname : "";
  tracer = setting("TORCHSMITH_GUARD_TRACER");
  if (folders && tracer && is_traced() && escapes("/proc/self/exe")) folders = NULL;
  seen = setting("TORCHSMITH_SEEN_JOURNAL");
  unwatched = setting("TORCHSMITH_SEEN_UNWATCHED");
  if (folders && !(tracer && !strcmp(program_invocation_name, tracer))) take_signal(on_signal);
}

static bool step_is(const char *name) {
  return !strcmp(getenv("TORCHSMITH_SEEN_STEP") ?: "", name);
}

/* While it configures, setup.py lists the whole tree for its packages, which CMake never sees. */
static bool is_cmake(void) { return !strcmp(basename(program_invocation_name), "cmake"); }

static void begin_step(const char *command) {
  if (!folders || !seen || !unwatched) return;
  if (step_is("next")) name_step(command);
  else if (step_is("ninja")) rename_step("next");
  if (step_is("") || step_is("next")) return;
  step = setting("TORCHSMITH_SEEN_STEP");
  minds_listings = !step_is("configure") || is_cmake() || getenv("TORCHSMITH_SEEN_IN_CMAKE");
  report_program("/proc/self/exe");
}

/* libc has not started yet. It will set the same variables, and so forget any that is added now. */
static void begin(int count, char **words, char **variables) {
  environ = variables;
  program_invocation_name = count ? *words : "";
  find_mappers();
  read_settings();
  begin_step(count ? words[count - 1] : "");
  watch_new_code();
}

__attribute__((constructor)) static void start(void) {
  require_hook();
  if (step && is_cmake()) setenv("TORCHSMITH_SEEN_IN_CMAKE", "1", 1);
}
