/* Reporting that a step has asked a server on this machine, which may have read anything for it.
 * Include caller.h first. */
#include <netinet/in.h>
#include <sys/un.h>

/* Such as those that know the users' names, or keep the log. */
static bool is_service(const char *path) {
  if (is_under(path, "/run/user", 9) || is_under(path, "/var/tmp", 8)) return false;
  return is_under(path, "/run", 4) || is_under(path, "/var/run", 8) ||
         is_under(path, "/var/lib", 8) || !strcmp(path, "/dev/log");
}

static bool name_server(long address, size_t size, char *name) {
  enum { DNS = 53 };
  union {
    struct sockaddr_un file;
    struct sockaddr_in old;
    struct sockaddr_in6 new;
    char room[sizeof(struct sockaddr_un) + sizeof(long)];
  } to = {.room = ""};
  copy_from(address, &to, size < sizeof to.file ? size : sizeof to.file);
  if (to.file.sun_family == AF_UNIX && !*to.file.sun_path)
    return FORMAT(name, "@%s", to.file.sun_path + 1);
  if (to.file.sun_family == AF_UNIX) {
    bool is_whole = *to.file.sun_path == '/';
    char here[PATH_MAX] = "";
    return (is_whole || path_of(AT_FDCWD, 0, here)) &&
           FORMAT(name, "%s%s%s", here, is_whole ? "" : "/", to.file.sun_path) &&
           !is_service(name) && is_watched(name);
  }
  const struct in6_addr *six = &to.new.sin6_addr;
  const unsigned char *four = to.old.sin_family == AF_INET  ? (unsigned char *)&to.old.sin_addr
                              : IN6_IS_ADDR_V4MAPPED(six) ? six->s6_addr + 12
                                                            : NULL;
  bool is_here = four ? *four == 127 || !*four : IN6_IS_ADDR_LOOPBACK(six);
  return (to.old.sin_family == AF_INET || to.old.sin_family == AF_INET6) && is_here &&
         ntohs(to.old.sin_port) != DNS && FORMAT(name, "localhost:%d", ntohs(to.old.sin_port));
}

static void report_server(long address, size_t size) {
  char name[PATH_MAX];
  int before = errno;
  if (step && address && name_server(address, size, name) && !is_compiling()) note("opaque", name);
  errno = before;
}
