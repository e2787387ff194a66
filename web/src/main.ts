import { mount } from 'svelte';
import App from './app/App.svelte';
import { toProgram } from './session/transport';
import './styles/base.css';

mount(App, { target: document.body, props: { link: toProgram } });
