# The shared library links the objects that the program does, so it costs one more link. Libtool
# would compile everything twice.
EXTRA_DIST += src/library/tabla.map

if SHARED_LIBRARY
execlibdir = $(libdir)
execlib_PROGRAMS = libtabla.so.0
include_HEADERS = src/library/tabla.h
pkgconfigdir = $(libdir)/pkgconfig
nodist_pkgconfig_DATA = tabla.pc

install-exec-hook:
	cd '$(DESTDIR)$(libdir)' && rm -f libtabla.so && $(LN_S) libtabla.so.0 libtabla.so
	chmod a-x '$(DESTDIR)$(libdir)/libtabla.so.0'
uninstall-hook:
	rm -f '$(DESTDIR)$(libdir)/libtabla.so'
endif

libtabla_so_0_LDFLAGS = -shared -Wl,-soname,libtabla.so.0 -Wl,--as-needed \
	-Wl,--version-script=$(srcdir)/src/library/tabla.map
EXTRA_libtabla_so_0_DEPENDENCIES = src/library/tabla.map
libtabla_so_0_SOURCES =
libtabla_so_0_SOURCES += src/library/call.c
libtabla_so_0_SOURCES += src/library/call.h
libtabla_so_0_SOURCES += src/library/engine.c
libtabla_so_0_SOURCES += src/library/position.c
libtabla_so_0_SOURCES += src/library/records.c
libtabla_so_0_SOURCES += src/library/tabla.h
