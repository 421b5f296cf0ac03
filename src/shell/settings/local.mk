libtabla_a_SOURCES += src/shell/settings/rollout_options.c
libtabla_a_SOURCES += src/shell/settings/rollout_options.h
libtabla_a_SOURCES += src/shell/settings/setting.c
libtabla_a_SOURCES += src/shell/settings/setting.h
libtabla_a_SOURCES += src/shell/settings/settings.c
libtabla_a_SOURCES += src/shell/settings/settings.h
libtabla_a_SOURCES += src/shell/settings/settings_file.c
libtabla_a_SOURCES += src/shell/settings/settings_file.h
