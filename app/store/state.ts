// The store's slices. Each has its actions in the file of the same name.
import type { Camera } from '../../src/drawing/camera.ts';
import type { Size } from '../../src/drawing/viewport.ts';
import type { Display } from '../../src/explore/display.ts';
import type { Scene } from '../../src/explore/scene.ts';
import type { Answers } from '../../src/formats/answers.ts';
import type { Arrival } from '../../src/formats/class-list.ts';
import type { CodedHandIn } from '../../src/formats/hand-in.ts';
import type { OwnProblem } from '../../src/formats/own-problem.ts';
import type { OwnSheet } from '../../src/formats/own-sheet.ts';
import type { SavedScene } from '../../src/formats/saved-scenes.ts';
import type { Shelf } from '../../src/formats/shelf.ts';
import type { HeldArrow } from '../../src/impact/motion/staging.ts';
import type { GivenKey, ImpactScene } from '../../src/impact/scene.ts';
import type { ImpactDisplay } from '../../src/impact/view.ts';
import type { Language } from '../../src/language/languages.ts';
import type { Locale } from '../../src/language/locale.ts';
import type { Refusal } from '../../src/language/refusal.ts';
import type { Vec } from '../../src/math/vector.ts';
import type { SphereIndex } from '../../src/physics/types.ts';
import type { Route, Sheet, WorkingPage } from '../../src/route.ts';
import type { Scales } from '../../src/scene/slider-scale.ts';
import type { Time } from '../../src/scene/time.ts';
import type { View } from '../../src/scene/view.ts';
import type { Handover } from '../../src/table/isolate.ts';
import type { Item, TableScene } from '../../src/table/scene.ts';
import type { TableDisplay } from '../../src/table/view.ts';
import type { Highlight } from '../../src/working/highlights.ts';

export const THEMES = ['system', 'light', 'dark'] as const;

export interface Guess {
  readonly touch?: boolean;
  /** As it was typed. */
  readonly t0?: string;
  readonly end?: Vec;
  /** On the Impact page: the first unknown and the energy lost, as they were typed. */
  readonly unknown?: string;
  readonly lost?: string;
  /** There too: that it depends on a letter, and the value at which the change comes. */
  readonly depends?: boolean;
  readonly change?: number;
  /** What stands in a lesson's answer box. */
  readonly answer?: string;
  /** True when a lesson's answer was asked for, false when it was given. */
  readonly wasShown?: boolean;
  /** Those of a lesson's experiment. */
  readonly trials?: readonly ImpactScene[];
}

/** Where the scene on screen was opened from, which gives it its name. */
export interface Origin {
  readonly savedId?: string;
  /** Its name among its page's examples. */
  readonly example?: string;
  /** The table's impact that it was taken from. */
  readonly handover?: Handover;
}

/** All that opening another scene replaces. */
export interface Snapshot {
  readonly view: View;
  readonly baseline: object;

  readonly guess: Guess;
  readonly origin: Origin;
}

/** A subject's scene, and how it is shown. */
export interface Edited<Scene = object, Display = object> {
  readonly committed: Scene;
  /** During a gesture, or while a number is being typed. Views read `draft ?? committed`. */
  readonly draft: Scene | null;
  /** As it was opened; Reset returns here. */
  readonly baseline: Scene;
  readonly display: Display;
}

/** A page's scene and its Undo, while another has the stage. */
interface SetAside {
  readonly snapshot: Snapshot;
  readonly history: State['history'];
}

/** An edit takes back the numbers alone; the opening of another scene takes back everything. */
export type UndoStep = { readonly scene: object } | { readonly snapshot: Snapshot };

export interface Notice {
  readonly isProblem?: boolean;
  /** A function, so that it follows a change of language. */
  readonly words: (locale: Locale) => string;
  readonly undo?: () => void;
  /** Its undo is the scene's own, so it lasts only until the scene changes again. */
  readonly isAboutScene?: boolean;
}

interface Presentation {
  /** How many lines of the working stand on the board; Infinity once the whole solution does. */
  readonly lines: number;
  /** The level of REVEAL that those lines need. */
  readonly level: number;
  /** The values that they have stated. See `Hiding.found`. */
  readonly found: readonly string[];
  /** The scenes that the clicker has left, by their ids in My scenes. */
  readonly visited: Readonly<Record<string, { readonly route: Route; readonly snapshot: Snapshot }>>;
}

export interface SheetHistory {
  readonly past: readonly OwnSheet[];
  /** The sheet as this tab last left it. */
  readonly present?: OwnSheet;
  readonly future: readonly OwnSheet[];
  readonly typingIn?: string;
}

/** A change that storage has not taken. */
export interface Unsaved {
  readonly shelf: Shelf<unknown>;
  readonly id: string;
  readonly text: string;
  /** The stored text that it started from. */
  readonly base: string | null;
}

export interface PupilTurn {
  /** That of her answers. */
  readonly id: string;
  readonly isHandedIn?: boolean;
}

/** A pupil's work on a school's platform. */
export interface Platform {
  readonly answers: Answers;
  /** She has handed in, or has every answer right. */
  readonly isComplete: boolean;
  /** Why the platform does not hold all of her work. */
  readonly trouble?: 'refused' | 'tooLong' | 'damaged' | 'review';
}

/** What became of the codes that were last pasted or dropped. */
export interface CodeReport {
  readonly id: string;
  readonly arrivals: Readonly<Record<Arrival, readonly CodedHandIn[]>>;
  readonly faults: readonly { fault: 'damaged' | 'newer'; label: string; position: number; file?: string }[];
  /** The files' names; undefined for pasted text. */
  readonly withoutCodes: readonly (string | undefined)[];
}

export interface State {
  /** Both spheres. The target is the tip of sphere 1's velocity. */
  readonly explore: Edited<Scene, Display>;
  readonly impact: Edited<ImpactScene, ImpactDisplay> & {
    /** The given that has the slider. */
    readonly slid: GivenKey;
    /** A blank angle is asked for from the line of centres or the wall, and not from the x axis. */
    readonly asksSlant: boolean;
    readonly held?: HeldArrow;
  };
  readonly table: Edited<TableScene, TableDisplay> & {
    readonly selected: Item | null;
    /** Typed numbers that have no room by themselves, and wait for the item's others. They hold while `on` does. */
    readonly unplaced: {
      readonly on: TableScene;
      readonly item: Item;
      readonly scene: TableScene;
      readonly refusal: Refusal;
    } | null;
    /** A drag on the empty stage draws a wall. */
    readonly isDrawing: boolean;
    /** Rises as the run is worked out, since a run grows in place. */
    readonly progress: number;
  };
  /** About whichever of those three has the stage, as are the history, the clock, the camera and the prediction. */
  readonly editing: {
    /** The draft is changing at every frame, so what is out of sight may wait. */
    readonly isMoving: boolean;
    readonly origin: Origin;
    /** Counts the times that the scene was replaced as a whole, which clears refused text from the boxes. */
    readonly revision: number;
  };
  /** The columns of the table of trials that are plotted, and those that the user has shown or hidden. */
  readonly trials: {
    readonly x: string;
    readonly y: string;
    readonly chosen: Readonly<Partial<Record<string, boolean>>>;
  };
  readonly history: { readonly past: readonly UndoStep[]; readonly future: readonly UndoStep[] };
  readonly navigation: {
    readonly route: Route;
    /** The stage is showing one of a sheet's problems. */
    readonly isFromSheet: boolean;
    /** The user's own work on each page; null for the one that is on the stage. */
    readonly setAside: Readonly<Record<WorkingPage, SetAside | null>>;
    readonly lastSheet: Sheet;
    /** Rises with each move that Back should undo. */
    readonly moves: number;
  };
  readonly clock: {
    readonly time: Time;
    readonly playing: boolean;
    readonly slow: boolean;
    /** The opening scene is playing by itself. */
    readonly isIntro: boolean;
  };
  readonly camera: {
    readonly view: Camera;
    /** The user has zoomed or panned, so the view is theirs to keep. */
    readonly isUsers: boolean;
    /** Takes the view's place while a step about the contact is selected. */
    readonly closeUp: Camera | null;
    readonly scales: Scales;
    readonly stage: Size & { readonly textSize: number };
    readonly panning: boolean;
    /** A pointer is dragging on the stage. */
    readonly dragging: boolean;
  };
  readonly prediction: { readonly reveal: number | null; readonly guess: Guess };
  readonly selection: {
    readonly sphere: SphereIndex;
    /** A step of the working, or a symbol. */
    readonly id: string | null;
    readonly highlights: readonly Highlight[];
    /** The part of the open tab to scroll to. */
    readonly spotlight: string | null;
  };
  readonly presentation: Presentation & { readonly isOn: boolean };
  readonly layout: {
    readonly embedded: boolean;
    readonly showsControls: boolean;
    readonly showsMathematics: boolean;
    readonly dialog: 'share' | 'savedScenes' | 'addToSheet' | 'settings' | 'help' | null;
    /** Text to copy by hand, where there is no clipboard. */
    readonly textToCopy: string | null;
    readonly notice: Notice | null;
  };
  readonly preferences: {
    /** The last choice, else the downloaded copy's language, else the browser's. */
    readonly usualLanguage: Language;
    readonly chosenAt: number;
    /** It holds for its own entry of the browser's history, until the user makes a later choice. */
    readonly linkLanguage: { readonly language: Language; readonly at: number } | null;
    readonly theme: (typeof THEMES)[number];
    readonly deviceIsDark: boolean;
  };
  /** All that the browser keeps, by storage key. */
  readonly kept: {
    /** As it is stored or, where storage has refused a change, as it should be. */
    readonly texts: ReadonlyMap<string, string>;
    readonly unsaved: ReadonlyMap<string, Unsaved>;
    /** The browser stores nothing, so work lasts only as long as the page. */
    readonly isBlocked: boolean;
  };
  readonly savedScenes: {
    /** For each deletion, update or renaming, the scenes as they were. */
    readonly past: readonly (readonly SavedScene[])[];
  };
  readonly ownSheets: {
    /** By storage key. */
    readonly histories: Readonly<Record<string, SheetHistory>>;
    /** What "Add to a sheet" holds. It stays until it is added, however the dialog is closed. */
    readonly offered: readonly OwnProblem[];
    readonly offeredTitle: string;
    /** Those that were worded there and never added, the latest first. */
    readonly unadded: readonly OwnProblem[];
    readonly lastAddedTo: string | null;
  };
  readonly classes: { readonly report: CodeReport | null };
  readonly sheets: {
    /** Whose answers this tab shows, for each variant of a sheet. */
    readonly turns: Readonly<Record<string, PupilTurn | undefined>>;
    readonly platform?: Platform;
    /** The page comes from a SCORM package, but no platform has answered it. */
    readonly lacksPlatform?: boolean;
  };
}
