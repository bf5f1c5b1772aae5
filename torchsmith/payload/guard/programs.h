/* Which programs the preloaded library cannot watch. Include paths.h first. */
#include <elf.h>

static const char *library; /* its path, as LD_PRELOAD has it */

/* A program loads the library, with its settings, only if it has both of these variables. */
enum { PRELOADS = 1, HAS_SETTINGS = 2, IS_WATCHED = PRELOADS | HAS_SETTINGS };

static int effect_of(const char *variable) {
  if (!strncmp(variable, "LD_PRELOAD=", 11)) return strstr(variable, library) ? PRELOADS : 0;
  return strncmp(variable, "TORCHSMITH_GUARD_FOLDERS=", 25) ? 0 : HAS_SETTINGS;
}

/* Most distributions let a process be traced only by its ancestors, unless it allows others. */
static void allow_tracers(bool any) {
  enum { SET_TRACER = 0x59616d61 };
  plain_call(SYS_prctl, SET_TRACER, any ? -1L : 0L, 0L, 0L, 0L);
}

static bool has_go_note(int file, const Elf64_Phdr *notes) {
  struct {
    Elf64_Nhdr head;
    char owner[4];
  } note;
  size_t round = notes->p_align == 8 ? 7 : 3;
  for (size_t at = 0; at + sizeof note <= notes->p_filesz;) {
    if (pread(file, &note, sizeof note, notes->p_offset + at) != sizeof note) break;
    if (!memcmp(note.owner, "Go\0", 4)) return true;
    at = (at + sizeof note.head + note.head.n_namesz + round) & ~round;
    at = (at + note.head.n_descsz + round) & ~round;
  }
  return false;
}

/* A static program has no loader. One in Go has no use for libc, and takes every signal. */
static bool elf_escapes(int file, const Elf64_Ehdr *head) {
  if (head->e_ident[EI_CLASS] != ELFCLASS64) return true;
  Elf64_Phdr parts[32];
  ssize_t count = pread(file, parts, sizeof parts, head->e_phoff) / (ssize_t)sizeof *parts;
  bool has_loader = false;
  for (int n = 0; n < count && n < head->e_phnum; n++) {
    has_loader |= parts[n].p_type == PT_INTERP;
    if (parts[n].p_type == PT_NOTE && has_go_note(file, &parts[n])) return true;
  }
  return !has_loader;
}

/* Whether a program goes to the kernel by itself. For a script, that is its interpreter. */
static bool escapes(const char *program) {
  union {
    Elf64_Ehdr head;
    char text[257];
  } start;
  for (int depth = 0; depth < 5; depth++) {
    int file = plain_open(program, O_RDONLY | O_NONBLOCK, 0);
    if (file < 0) return false;
    ssize_t length = read(file, start.text, sizeof start.text - 1);
    start.text[length < 0 ? 0 : length] = 0;
    bool found = !strncmp(start.text, ELFMAG, SELFMAG) && elf_escapes(file, &start.head);
    close(file);
    if (strncmp(start.text, "#!", 2)) return found;
    char *interpreter = start.text + 2 + strspn(start.text + 2, " \t");
    interpreter[strcspn(interpreter, " \t\n")] = 0;
    program = interpreter;
  }
  return false;
}
