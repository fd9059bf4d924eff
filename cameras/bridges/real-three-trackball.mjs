// three.js's TrackballControls, as a program plug-in.
import { REVISION } from 'three';
import { TrackballControls } from 'three/addons/controls/TrackballControls.js';
import { serve } from './support/plugin.mjs';
import { ThreePage } from './support/three.mjs';

const parameters = [
  { key: 'rotate_speed', min: 0, max: 10, help: 'Radians to half the width of the window.' },
  { key: 'pan_speed', min: 0, max: 10, help: 'How far a drag slides the view.' },
  { key: 'zoom_speed', min: 0, max: 10, help: 'How far a notch or a drag zooms.' },
  { key: 'static_moving', help: 'Stop as soon as the pointer does.' },
  { key: 'dynamic_damping_factor', min: 0, max: 1, help: 'How much a frame slows the coasting.' },
  { key: 'min_distance', min: 0, max: 100, help: 'The nearest that the eye gets to the target.' },
];

const summary = `The real TrackballControls of three.js r${REVISION}.`;
serve({ name: 'real-three-trackball', summary, parameters }, (start) => {
  const page = new ThreePage(start, start.pose.up);
  const controls = new TrackballControls(page.camera, page.canvas);
  page.place(controls);
  page.addEventListener('resize', () => controls.handleResize());
  page.addEventListener('frame', () => controls.update());
  return page.driver(controls, () => controls.target);
});
