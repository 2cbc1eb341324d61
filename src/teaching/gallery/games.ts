import type { GalleryGroup } from './entry.ts';

export const games: GalleryGroup = {
  en: ['Games', 'programming engine collision detection'],
  fr: ['Jeux vidéo', 'programmation moteur détection'],
  entries: [
    {
      page: 'explore',
      name: 'tunnel',
      en: [
        'Straight through',
        'A game tests three times a frame. Does it see the hit?',
        'tunnelling tunneling substeps continuous',
      ],
      fr: [
        'De part en part',
        'Un jeu teste trois fois par image. Voit-il le choc ?',
        'effet tunnel sous-pas',
      ],
    },
    {
      page: 'explore',
      name: 'moreIsWorse',
      en: ['More substeps do worse', 'Two tests a frame find this hit. Do three?', 'tunnelling tunneling'],
      fr: [
        'Plus de sous-pas, et c’est pire',
        'Deux tests par image trouvent ce choc. Et trois ?',
        'effet tunnel',
      ],
    },
    {
      page: 'explore',
      name: 'bullet',
      en: ['A million per step', 'How many substeps would catch a bullet?', 'tunnelling tunneling fast'],
      fr: [
        'Un million par pas',
        'Combien de sous-pas faudrait-il pour détecter une balle de fusil ?',
        'effet tunnel rapide',
      ],
    },
    {
      page: 'explore',
      name: 'codeHit',
      en: [
        'A hit, line by line',
        'How does a program sweep one sphere against another?',
        'code JavaScript Python C#',
      ],
      fr: [
        'Un choc, ligne par ligne',
        'Comment un programme teste-t-il une sphère en mouvement contre une autre ?',
        'code JavaScript Python C#',
      ],
    },
    {
      page: 'explore',
      name: 'lead',
      en: ['Lead the target', 'Where must a turret aim, to hit what is moving?', 'intercept code shoot'],
      fr: [
        'Anticiper la cible',
        'Où une tourelle doit-elle viser pour toucher une cible mobile ?',
        'interception code tir',
      ],
    },
    {
      page: 'explore',
      name: 'mirror',
      en: ['Off a fixed obstacle', 'How is a velocity reflected in the normal?', 'bounce mirror reflection'],
      fr: [
        'Contre un obstacle fixe',
        'Comment une vitesse se réfléchit-elle selon la normale ?',
        'rebond miroir réflexion',
      ],
    },
    {
      page: 'explore',
      name: 'rounding',
      en: ['Rounding: 0.1 + 0.2', 'The spheres just touch. Does floating point agree?', 'code error'],
      fr: [
        'Arrondi : 0,1 + 0,2',
        'Les sphères se touchent tout juste. La virgule flottante est-elle d’accord ?',
        'code erreur',
      ],
    },
    {
      page: 'table',
      name: 'queue',
      en: [
        'A prediction thrown away',
        'An engine predicts every impact. What does it do when another comes first?',
        'event queue many spheres walls',
      ],
      fr: [
        'Une prévision annulée',
        'Un moteur prévoit tous les chocs. Que fait-il quand un autre arrive avant ?',
        'file événements murs',
      ],
    },
    {
      page: 'table',
      name: 'pool',
      en: ['A pool break', 'Where do sixteen balls go?', 'billiards snooker many spheres walls'],
      fr: ['La casse au billard', 'Où vont seize billes ?', 'murs'],
    },
    {
      page: 'table',
      name: 'fixedStep',
      en: [
        'Beside a fixed step',
        'How many impacts does a fixed time step miss?',
        'tunnelling tunneling frame rate',
      ],
      fr: ['Face à un pas fixe', 'Combien de chocs un pas de temps fixe manque-t-il ?', 'effet tunnel'],
    },
    {
      page: 'explore',
      name: 'demo',
      en: ['The 2008 demo, aimed', 'In pixels and frames, when does the ball hit?', 'original screen'],
      fr: [
        'La démo de 2008, avec un choc',
        'En pixels et en images, quand la boule touche-t-elle ?',
        'origine écran',
      ],
    },
    {
      page: 'explore',
      name: 'original',
      en: [
        'The 2008 demo as it opened',
        'The ball goes by. Where must it be aimed?',
        'original screen pixels',
      ],
      fr: [
        'La démo de 2008 à l’ouverture',
        'La boule passe à côté. Où faut-il viser ?',
        'origine écran pixels',
      ],
    },
  ],
};
