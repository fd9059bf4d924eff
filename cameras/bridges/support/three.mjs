// What a three.js page has before it makes its controls: a canvas, and a camera that fits it.
import { PerspectiveCamera, Vector3 } from 'three';
import { Page } from './page.mjs';

/** @import { Driver, Start, Vector } from './plugin.mjs' */

export class ThreePage extends Page {
  #pose;

  /**
   * @param {Start} start
   * @param {Vector} up The world's for a turntable, and the pose's for controls that can roll.
   */
  constructor({ pose, size }, up) {
    super(size);
    this.canvas = this.open();
    this.camera = new PerspectiveCamera(pose.fov_deg);
    this.#pose = pose;
    // Controls begin with their target at the origin, so the eye must be elsewhere until `place`.
    this.camera.position.set(0, 0, 1);
    this.camera.up.set(...up).normalize();
    this.#fitCamera();
    this.addEventListener('resize', () => this.#fitCamera());
    // The renderer would do this, and pans read the matrix.
    this.addEventListener('render', () => this.camera.updateMatrixWorld());
  }

  /**
   * Brings three.js's own controls to the start pose.
   * @param {{target: Vector3, update: () => void}} controls
   */
  place(controls) {
    this.camera.position.set(...this.#pose.eye);
    controls.target.set(...this.#pose.target);
    controls.update();
    this.camera.updateMatrixWorld();
  }

  /**
   * @param {object} controls
   * @param {() => Vector3} target
   * @returns {Driver & {controls: object}}
   */
  driver(controls, target) {
    const { camera } = this;
    return {
      controls,
      configure: (settings) => Object.assign(controls, settings),
      loop: this.loop,
      handle: (input) => this.loop.handle(input),
      pose: () => ({
        eye: camera.position.toArray(),
        target: target().toArray(),
        // The picture is drawn from the quaternion, and `camera.up` need not agree with it.
        up: new Vector3(0, 1, 0).applyQuaternion(camera.quaternion).toArray(),
        fov_deg: camera.fov,
      }),
    };
  }

  #fitCamera() {
    const aspect = this.clientWidth / this.clientHeight;
    if (aspect > 0 && aspect < Infinity) this.camera.aspect = aspect;
    this.camera.updateProjectionMatrix();
  }
}
