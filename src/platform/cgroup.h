/* The CPU quota that a container or a service manager sets on Linux. */
#ifndef TW_PLATFORM_CGROUP_H
#define TW_PLATFORM_CGROUP_H

/* `cores`, or fewer if the process's control group or one above it has a quota, which is rounded
 * up. `membership` is the file that names the group, and `mount` is where the groups are. */
long tw_cgroup_cores(const char *membership, const char *mount, long cores);

#endif
