// A three.js page, with a renderer and any of the controls.
import * as THREE from 'three';
import { ArcballControls } from 'three/addons/controls/ArcballControls.js';
import { FlyControls } from 'three/addons/controls/FlyControls.js';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { TrackballControls } from 'three/addons/controls/TrackballControls.js';
import { canvas, pixelSizePx } from './viewer.mjs';

/** @import { Pose } from '../../../cameras/bridges/support/plugin.mjs' */
/** @import { Viewer } from './viewer.mjs' */

/**
 * @typedef {object} Rig
 * @property {{dispose: () => void, handleResize?: () => void}} controls
 * @property {(frameS: number) => void} update
 * @property {() => THREE.Vector3} target
 */

// Its typings are not beside this build.
const cameraControlsUrl =
  '/cameras/bridges/node_modules/camera-controls/dist/camera-controls.module.js';
const { default: CameraControls } = await import(cameraControlsUrl);
CameraControls.install({ THREE });

/** @type {Record<string, (camera: THREE.PerspectiveCamera, pose: Pose, scene: THREE.Scene) => Rig>} */
const rigs = {
  'real-three-orbit'(camera, pose) {
    camera.up.set(0, 1, 0);
    const controls = new OrbitControls(camera, canvas);
    place(controls, pose);
    return { controls, update: (frameS) => controls.update(frameS), target: () => controls.target };
  },
  'real-three-trackball'(camera, pose) {
    const controls = new TrackballControls(camera, canvas);
    place(controls, pose);
    return { controls, update: () => controls.update(), target: () => controls.target };
  },
  'real-three-arcball'(camera, pose, scene) {
    const controls = new ArcballControls(camera, canvas, scene);
    place(/** @type {ArcballControls & {target: THREE.Vector3}} */ (controls), pose);
    controls.setGizmosVisible(false);
    return { controls, update() {}, target: () => scene.children[0].position };
  },
  'real-three-fly'(camera, pose) {
    const target = new THREE.Vector3(...pose.target);
    camera.position.set(...pose.eye);
    camera.lookAt(target);
    const distance = camera.position.distanceTo(target);
    const controls = Object.assign(new FlyControls(camera, canvas), { dragToLook: true });
    const ahead = () => camera.localToWorld(new THREE.Vector3(0, 0, -distance));
    return { controls, update: (frameS) => controls.update(frameS), target: ahead };
  },
  'real-camera-controls'(camera, pose) {
    camera.up.set(0, 1, 0);
    const controls = new CameraControls(camera, canvas);
    controls.setLookAt(...pose.eye, ...pose.target);
    controls.update(0);
    const target = () => controls.getTarget(new THREE.Vector3(), false);
    return { controls, update: (frameS) => controls.update(frameS), target };
  },
};

/**
 * @param {{object: THREE.Object3D, target: THREE.Vector3, update: () => void}} controls
 * @param {Pose} pose
 */
function place(controls, pose) {
  controls.object.position.set(...pose.eye);
  controls.target.set(...pose.target);
  controls.update();
}

/**
 * @param {string} bridge
 * @param {(nowS: number) => void} onFrame
 * @returns {Viewer}
 */
export function threeViewer(bridge, onFrame) {
  const renderer = new THREE.WebGLRenderer({ canvas });
  renderer.setSize(800 / pixelSizePx, 600 / pixelSizePx, false);
  let scene = new THREE.Scene();
  let camera = new THREE.PerspectiveCamera();
  /** @type {Rig | undefined} */
  let rig;

  let lastFrameS = 0;
  renderer.setAnimationLoop(() => {
    const nowS = performance.now() / 1000;
    rig?.update(nowS - lastFrameS);
    lastFrameS = nowS;
    renderer.render(scene, camera);
    onFrame(nowS);
  });

  const fit = () => {
    const aspect = canvas.clientWidth / canvas.clientHeight;
    if (aspect > 0 && aspect < Infinity) camera.aspect = aspect;
    camera.updateProjectionMatrix();
    rig?.controls.handleResize?.();
  };
  return {
    fit,
    restart(pose, settings) {
      rig?.controls.dispose();
      rig = undefined;
      scene = new THREE.Scene();
      camera = new THREE.PerspectiveCamera(pose.fov_deg);
      camera.position.set(0, 0, 1);
      camera.up.set(...pose.up).normalize();
      fit();
      rig = rigs[bridge](camera, pose, scene);
      Object.assign(rig.controls, settings);
      renderer.render(scene, camera);
    },
    pose: () => ({
      eye: camera.position.toArray(),
      target: (rig?.target() ?? new THREE.Vector3()).toArray(),
      up: new THREE.Vector3(0, 1, 0).applyQuaternion(camera.quaternion).toArray(),
      fov_deg: camera.fov,
    }),
  };
}
