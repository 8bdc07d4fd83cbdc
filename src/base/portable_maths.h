/* Functions made of + - * / alone, because libm's last bit differs from one CPU to the next. */
#ifndef TW_BASE_PORTABLE_MATHS_H
#define TW_BASE_PORTABLE_MATHS_H

#include <stddef.h>

#define TW_PI 3.14159265358979323846

/* For finite x from DBL_MIN on. Error below 1e-12. */
double tw_log(double x);
/* The same for many, but sooner. */
void tw_logs(const double *xs, double *logs, size_t count);

/* For |x| < 700. Relative error below 1e-12. */
double tw_exp(double x);

#endif
