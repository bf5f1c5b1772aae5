/* Having the kernel signal the calls that a program or a library makes without libc.
 * Include places.h and signals.h first. */
#include <link.h>

/* The library stands in for libc's functions, and the loader's files are reported by name. */
static bool needs_no_trap(const struct dl_phdr_info *loaded) {
  const char *name = basename(loaded->dlpi_name);
  return !strncmp(name, "libc.so", 7) || !strncmp(name, "libpthread.so", 13) ||
         !strncmp(name, "linux-vdso.so", 13) || !strcmp(loaded->dlpi_name, library) ||
         !strncmp(name, "ld-linux", 8);
}

/* Its code is done, unless another file has taken its address since. */
static struct object {
  size_t base, unloads;
  long inode, changed;
} *object_at(size_t base) {
  enum { MOST = 4096 };
  static struct object objects[MOST];
  static size_t count;
  for (size_t n = 0; n < count && n < MOST; n++)
    if (objects[n].base == base) return &objects[n];
  struct object *added = &objects[count++ % MOST];
  *added = (struct object){base, -1};
  return added;
}

static int add_object(struct dl_phdr_info *loaded, size_t size, void *filter) {
  struct object *known = object_at(loaded->dlpi_addr), was = *known;
  if (was.unloads == loaded->dlpi_subs || needs_no_trap(loaded)) return 0;
  const char *name = *loaded->dlpi_name ? loaded->dlpi_name : "/proc/self/exe";
  struct stat file = {0};
  bool exists = !plain_stat(AT_FDCWD, name, &file, 0);
  long changed = file.st_ctim.tv_sec * 1000000000 + file.st_ctim.tv_nsec;
  *known = (struct object){was.base, loaded->dlpi_subs, file.st_ino, changed};
  if (exists && was.inode == known->inode && was.changed == changed) return 0;
  if (strchr(loaded->dlpi_name, '/') && !is_system(name)) report("read", AT_FDCWD, name);
  const Elf64_Phdr *part = loaded->dlpi_phdr;
  for (; part < loaded->dlpi_phdr + loaded->dlpi_phnum; part++)
    if (part->p_type == PT_LOAD && part->p_flags & PF_X && part->p_flags & PF_R)
      add_code(filter, name, exists ? &file : NULL, (char *)loaded->dlpi_addr,
               (struct span){part->p_vaddr, part->p_vaddr + part->p_filesz});
  return 0;
}

/* As a callback, this holds the loader's lock. */
static int add_all(struct dl_phdr_info *first, size_t size, void *data) {
  static struct sock_filter rules[BPF_MAXINSNS];
  static unsigned long long loads;
  if (loads == first->dlpi_adds) return 1;
  loads = first->dlpi_adds;
  struct filter filter = {rules, BPF_MAXINSNS};
  dl_iterate_phdr(add_object, &filter);
  install_filter(&filter);
  return 1;
}

static void watch_new_code(void) {
  int before = errno;
  if (has_signal) dl_iterate_phdr(add_all, NULL);
  errno = before;
}
