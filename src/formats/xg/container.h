/* The outer layer of an XG file: a header, a picture, and an archive of zlib streams. */
#pragma once

#include <glib.h>

/* Each is empty, never NULL, if the file lacks it. */
typedef struct
{
  GBytes *records;
  GBytes *rollouts;
  GBytes *comments;
} XgMembers;

XgMembers *xg_members_unpack (const guint8 *data, gsize size, GError **error);
void xg_members_free (XgMembers *members);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (XgMembers, xg_members_free)
