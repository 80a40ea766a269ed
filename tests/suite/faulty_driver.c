// Mesa's software Vulkan driver, with the faults that real drivers have. See `drivers.rs`.
#define VK_NO_PROTOTYPES
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <vulkan/vulkan_core.h>

static int lost, submits, presents;
static PFN_vkCreateDevice real_vkCreateDevice;
static PFN_vkQueueSubmit real_vkQueueSubmit;
static PFN_vkQueueWaitIdle real_vkQueueWaitIdle;
static PFN_vkQueuePresentKHR real_vkQueuePresentKHR;
static PFN_vkWaitSemaphores real_vkWaitSemaphores;
static PFN_vkGetSemaphoreCounterValue real_vkGetSemaphoreCounterValue;
static PFN_vkGetDeviceProcAddr real_vkGetDeviceProcAddr;
static PFN_vkVoidFunction wrap(const char *name, PFN_vkVoidFunction function);

static void *driver(const char *symbol) { return dlsym(dlopen("libvulkan_lvp.so", RTLD_NOW), symbol); }

static int is_turn(const char *variable, int count) { return getenv(variable) && atoi(getenv(variable)) == count; }

static VkResult our_vkCreateDevice(VkPhysicalDevice adapter, const VkDeviceCreateInfo *info,
                                   const VkAllocationCallbacks *allocator, VkDevice *device) {
    lost = 0;
    VkResult result = real_vkCreateDevice(adapter, info, allocator, device);
    if (result == VK_SUCCESS)
        real_vkQueueWaitIdle = (PFN_vkQueueWaitIdle)real_vkGetDeviceProcAddr(*device, "vkQueueWaitIdle");
    return result;
}

static VkResult our_vkQueueSubmit(VkQueue queue, uint32_t count, const VkSubmitInfo *info, VkFence fence) {
    VkResult result = real_vkQueueSubmit(queue, count, info, fence);
    lost |= is_turn("LOSE_SUBMIT", ++submits);
    // wgpu frees the commands of a failed submission at once, so this driver must be done with them.
    if (lost) real_vkQueueWaitIdle(queue);
    return lost ? VK_ERROR_DEVICE_LOST : result;
}

static VkResult our_vkQueuePresentKHR(VkQueue queue, const VkPresentInfoKHR *info) {
    if (is_turn("OUTDATE_PRESENT", ++presents)) return VK_ERROR_OUT_OF_DATE_KHR;
    lost |= is_turn("LOSE_PRESENT", presents);
    return lost ? VK_ERROR_DEVICE_LOST : real_vkQueuePresentKHR(queue, info);
}

static VkResult our_vkWaitSemaphores(VkDevice device, const VkSemaphoreWaitInfo *info, uint64_t timeout) {
    VkResult result = real_vkWaitSemaphores(device, info, timeout);
    return lost ? VK_ERROR_DEVICE_LOST : result;
}

static VkResult our_vkGetSemaphoreCounterValue(VkDevice device, VkSemaphore semaphore, uint64_t *value) {
    return lost ? VK_ERROR_DEVICE_LOST : real_vkGetSemaphoreCounterValue(device, semaphore, value);
}

static PFN_vkVoidFunction our_vkGetDeviceProcAddr(VkDevice device, const char *name) {
    return wrap(name, real_vkGetDeviceProcAddr(device, name));
}

#define WRAP(call)                                                            \
    if (function && (!strcmp(name, #call) || !strcmp(name, #call "KHR"))) {   \
        real_##call = (PFN_##call)function;                                   \
        return (PFN_vkVoidFunction)our_##call;                                \
    }

static PFN_vkVoidFunction wrap(const char *name, PFN_vkVoidFunction function) {
    WRAP(vkCreateDevice)
    WRAP(vkQueueSubmit)
    WRAP(vkQueuePresentKHR)
    WRAP(vkWaitSemaphores)
    WRAP(vkGetSemaphoreCounterValue)
    WRAP(vkGetDeviceProcAddr)
    return function;
}

PFN_vkVoidFunction vk_icdGetInstanceProcAddr(VkInstance instance, const char *name) {
    return wrap(name, ((PFN_vkGetInstanceProcAddr)driver(__func__))(instance, name));
}

PFN_vkVoidFunction vk_icdGetPhysicalDeviceProcAddr(VkInstance instance, const char *name) {
    return wrap(name, ((PFN_vkGetInstanceProcAddr)driver(__func__))(instance, name));
}

VkResult vk_icdNegotiateLoaderICDInterfaceVersion(uint32_t *version) {
    return ((VkResult(*)(uint32_t *))driver(__func__))(version);
}
