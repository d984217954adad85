// Runs main on a thread with a large stack. The linker's --wrap=main starts the program here.
// This file is compiled as C or as C++, whichever the solution is.

#include <pthread.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

int __real_main(int count, char** arguments);

static int saved_count;

static void* queens_driver_run(void* arguments) {
    exit(__real_main(saved_count, (char**)arguments));
}

int __wrap_main(int count, char** arguments) {
    pthread_attr_t attributes;
    pthread_t thread;
    saved_count = count;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, QUEENS_STACK);
    if (pthread_create(&thread, &attributes, queens_driver_run, arguments) != 0) {
        return __real_main(count, arguments);
    }
    return pthread_join(thread, NULL);
}

#ifdef __cplusplus
}
#endif
