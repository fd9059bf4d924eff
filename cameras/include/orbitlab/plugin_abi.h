/* The boundary between the sandbox and a plug-in. It is plain C, so that the plug-in's compiler and
 * language need not be ours. From C++, use ORBITLAB_PLUGIN in plugin.hpp instead.
 *
 * A plug-in exports one function, `orbitlab_plugin`. Every struct begins with its size as its
 * writer knows it, and grows only at its end: touch no member that lies beyond `size`. The version
 * changes only if that is not enough. Nothing may be thrown across these functions.
 *
 * Several cameras are made and used at once on different threads, each by one thread at a time. */
#ifndef ORBITLAB_PLUGIN_ABI_H
#define ORBITLAB_PLUGIN_ABI_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define ORBITLAB_PLUGIN_VERSION 1

#ifdef _WIN32
#define ORBITLAB_PLUGIN_EXPORT __declspec(dllexport)
#else
#define ORBITLAB_PLUGIN_EXPORT __attribute__((visibility("default")))
#endif

/* As orbitlab::EventKind. Ignore kinds that you do not know. */
#define ORBITLAB_EVENT_MOVE 0
#define ORBITLAB_EVENT_FRAME 1
#define ORBITLAB_EVENT_PRESS 2
#define ORBITLAB_EVENT_RELEASE 3
#define ORBITLAB_EVENT_CANCEL 4
#define ORBITLAB_EVENT_WHEEL 5
#define ORBITLAB_EVENT_PIVOT 6
#define ORBITLAB_EVENT_RESIZE 7
#define ORBITLAB_EVENT_TRAVEL 12
#define ORBITLAB_EVENT_TRANSLATE 13

#define ORBITLAB_DRAG_ROTATE 0
#define ORBITLAB_DRAG_PAN 1
#define ORBITLAB_DRAG_ZOOM 2
#define ORBITLAB_DRAG_LOOK 3
#define ORBITLAB_DRAG_ROLL 4

#define ORBITLAB_PARAMETER_NUMBER 0
#define ORBITLAB_PARAMETER_INTEGER 1
#define ORBITLAB_PARAMETER_TOGGLE 2
#define ORBITLAB_PARAMETER_CHOICE 3

/* As orbitlab::Event. Events arrive unfiltered: any number may be zero, huge or not finite. */
typedef struct OrbitlabEvent {
  uint32_t size;
  int32_t kind;
  int32_t drag;
  int32_t has_time;
  int32_t has_point;
  double x_px; /* From the top left corner, y down. For a resize, the new size. */
  double y_px;
  double time_s;
  double notches;
  double point[3];
  double vector[3]; /* These two are there for a travel or a translate. */
  double factor;
} OrbitlabEvent;

typedef struct OrbitlabView {
  uint32_t size;
  int32_t orthographic;
  double fov_deg; /* Vertical. */
  double eye[3];
  double target[3];
  double up[3];
} OrbitlabView;

typedef struct OrbitlabWorld {
  uint32_t size;
  double up[3]; /* A unit vector. */
  double scene_radius;
} OrbitlabWorld;

/* Arrives filled in for a camera at rest that pans, zooms and holds roll, and has no ball. */
typedef struct OrbitlabStatus {
  uint32_t size;
  int32_t is_moving;
  int32_t pans;
  int32_t zooms;
  int32_t follows_pivot;
  int32_t holds_roll;
  int32_t has_ball;
  int32_t has_basis_error;
  double ball_center_px[2];
  double ball_radii_px[2];
  double basis_error;
  /* A camera is sent these four only if it sets them to 1. */
  int32_t takes_look;
  int32_t takes_roll;
  int32_t takes_travel;
  int32_t takes_translate;
  int32_t is_first_person; /* A rotate drag turns about the eye. */
} OrbitlabStatus;

/* As orbitlab::Parameter. Text is UTF-8; all of it but `key` may be null. */
typedef struct OrbitlabParameter {
  uint32_t size;
  int32_t kind;
  int32_t logarithmic;
  uint32_t choice_count;
  const char* key; /* A lower-case letter, then those, digits and underscores. */
  const char* label;
  const char* help;
  const char* unit;
  const char* const* choices;
  double default_value;
  double min;
  double max;
  double slider_min;
  double slider_max;
} OrbitlabParameter;

/* Functions that return an int32_t return 1 when done, 0 when they refuse, and -1 on an error. */
typedef struct OrbitlabPlugin {
  uint32_t size;
  uint32_t version; /* ORBITLAB_PLUGIN_VERSION. Its place never changes. */
  const char* name; /* A lower-case letter, then those, digits, hyphens and underscores. */
  const char* summary;
  const char* error; /* If not null: why this plug-in cannot be used. */
  int32_t has_twin;
  uint32_t parameter_count;
  const OrbitlabParameter* const* parameters;

  /* A twin is the same camera in a wider number type. Null if it cannot be made. */
  void* (*create)(int32_t twin);
  void (*destroy)(void* camera);
  int32_t (*handle)(void* camera, const OrbitlabEvent* event);
  /* `view` arrives with the lens that was last set; a camera without a lens leaves that alone. */
  int32_t (*get_view)(void* camera, OrbitlabView* view);
  /* Only ever gets a finite view whose eye is off its target and whose up is not zero. */
  int32_t (*set_view)(void* camera, const OrbitlabView* view);

  /* The rest may be null. */
  /* `index` is into `parameters`, and `value` is in range. Needed if there are parameters. */
  int32_t (*set_parameter)(void* camera, uint32_t index, double value);
  /* Where smoothing is taking the view. */
  int32_t (*get_goal_view)(void* camera, OrbitlabView* view);
  /* Takes the lens of `view`, and leaves the pose alone. */
  int32_t (*set_lens)(void* camera, const OrbitlabView* view);
  int32_t (*set_world)(void* camera, const OrbitlabWorld* world);
  int32_t (*get_status)(void* camera, OrbitlabStatus* status);
  /* Why a function returned -1. Valid until the camera's next call. */
  const char* (*last_error)(void* camera);
} OrbitlabPlugin;

/* Called once. All that it points to must last as long as the library stays loaded. */
ORBITLAB_PLUGIN_EXPORT const OrbitlabPlugin* orbitlab_plugin(void);

#ifdef __cplusplus
}
#endif

#endif
