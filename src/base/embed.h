/* Builds a file into the program's read-only data, where it costs nothing until it is read. */
#pragma once

#include <stddef.h>

#ifdef __APPLE__
#define EMBED_BEGIN ".const_data\n"
#define EMBED_END ".text\n"
#define EMBED_LABEL(name) ".globl _" #name "\n_" #name ":\n"
#else
#define EMBED_BEGIN ".pushsection .rodata\n"
#define EMBED_END ".popsection\n"
#define EMBED_LABEL(name) ".globl " #name "\n.hidden " #name "\n" #name ":\n"
#endif

/* Defines the array NAME, aligned to 64 bytes and followed by a zero byte. PATH is relative to the
   top of the source or build tree; the object must depend on it in the makefile. */
#define EMBED_FILE(name, path)                                                                     \
  __asm__(EMBED_BEGIN ".balign 64\n" EMBED_LABEL (name) ".incbin \"" path "\"\n" EMBED_LABEL (     \
      name##_end) ".byte 0\n" EMBED_END);                                                          \
  extern const char name[], name##_end[]

#define EMBEDDED_SIZE(name) ((size_t) (name##_end - (name)))
