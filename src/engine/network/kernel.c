#include "engine/network/kernel.h"

#include "base/error.h"

static const Kernel *const KERNELS[] = {
#ifdef __x86_64__
  &KERNEL_AVX512,   &KERNEL_AVX512BW,
  &KERNEL_AVX2,
#endif
#ifdef __aarch64__
  &KERNEL_NEON,
#endif
  &KERNEL_PORTABLE, NULL,
};

const Kernel *const *
kernel_list (void)
{
  return KERNELS;
}

const Kernel *
kernel_choose (const char *name, GError **error)
{
  g_autoptr (GString) choices = g_string_new (NULL);

  for (const Kernel *const *kernel = KERNELS; *kernel; kernel++)
    {
      if (!(*kernel)->usable ())
        continue;
      if (!name || g_str_equal (name, (*kernel)->name))
        return *kernel;
      g_string_append_printf (choices, "%s%s", choices->len ? ", " : "", (*kernel)->name);
    }
  error_format (error, TABLA_ERROR_USAGE, "this processor has no kernel '%s': choose from %s", name,
                choices->str);
  return NULL;
}
