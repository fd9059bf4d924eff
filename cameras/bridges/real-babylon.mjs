// Babylon.js's ArcRotateCamera, as a program plug-in. It keeps Babylon's left-handed world.
import { ArcRotateCamera } from '@babylonjs/core/Cameras/arcRotateCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { PointerEventTypes, PointerInfo } from '@babylonjs/core/Events/pointerEvents.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Scene } from '@babylonjs/core/scene.js';
import { Page } from './support/page.mjs';
import { serve } from './support/plugin.mjs';

const parameters = [
  { key: 'angular_sensibility_x', min: 50, max: 10000, help: 'More turns less, sideways.' },
  { key: 'angular_sensibility_y', min: 50, max: 10000, help: 'More turns less, up and down.' },
  { key: 'inertia', min: 0, max: 0.99, help: 'The share of its speed that it keeps in 1/60 s.' },
  { key: 'panning_sensibility', min: 50, max: 10000, help: 'More pans less.' },
  { key: 'panning_inertia', min: 0, max: 0.99, help: 'The same as inertia, for a pan.' },
  { key: 'wheel_precision', min: 0.1, max: 200, help: 'More zooms less.' },
  { key: 'wheel_delta_percentage', min: 0, max: 1, help: 'Zoom by a share; 0 is by a step.' },
  { key: 'lower_radius_limit', min: 0, max: 100, help: 'The least distance; 0 is no limit.' },
];

const pointerTypes = {
  pointerdown: PointerEventTypes.POINTERDOWN,
  pointermove: PointerEventTypes.POINTERMOVE,
  pointerup: PointerEventTypes.POINTERUP,
  pointercancel: PointerEventTypes.POINTERUP,
  wheel: PointerEventTypes.POINTERWHEEL,
};

Logger.LogLevels = Logger.ErrorLogLevel | Logger.WarningLogLevel;
const engine = new NullEngine();
const scene = new Scene(engine);

const summary = `The real ArcRotateCamera of Babylon.js ${NullEngine.Version}.`;
serve({ name: 'real-babylon', summary, left_handed: true, parameters }, (start) => {
  scene.activeCamera?.dispose();
  const camera = new ArcRotateCamera('camera', 0, 0, 1, new Vector3(...start.pose.target), scene);
  camera.upVector = new Vector3(...start.worldUp);
  camera.setPosition(new Vector3(...start.pose.eye));
  camera.attachControl();

  const page = new Page(start.size);
  engine.getDeltaTime = () => 1000 * page.frameS;
  page.addEventListener('frame', () => camera.update());
  for (const [name, type] of Object.entries(pointerTypes)) {
    page.addEventListener(name, (event) => {
      const info = new PointerInfo(type, /** @type {PointerEvent} */ (event), null);
      scene.onPointerObservable.notifyObservers(info, type);
    });
  }
  return {
    controls: camera,
    configure(settings) {
      Object.assign(camera, settings);
      camera.lowerRadiusLimit ||= null;
    },
    loop: page.loop,
    handle: (input) => page.loop.handle(input),
    pose() {
      const { m } = camera.getViewMatrix();
      return {
        eye: camera.position.asArray(),
        target: camera.target.asArray(),
        up: [m[1], m[5], m[9]],
        fov_deg: start.pose.fov_deg,
      };
    },
  };
});
