import{A as x,E as w,a as h,c as e,d as n,f as g,h as u,i as l,j as b,l as v,o as r,r as m,s as d,t as y,u as $}from"./chunk-K3PZKUBC.js";import{a as s}from"./chunk-UJS2KVXB.js";var k=h(":host{display:flex;flex-direction:column;min-height:100dvh;background:var(--table);font-size:16px}.bar{flex:none;gap:0;height:var(--header-height, 56px);padding:0 .3em;border-bottom:1px solid var(--line);background:var(--surface)}.bar .round{box-shadow:none}h1{padding:0 1em;white-space:nowrap}nav{display:flex;align-self:stretch;overflow-x:auto}a{display:grid;place-items:center;padding:0 .9em;color:var(--soft);font-weight:700;white-space:nowrap;text-decoration:none;outline-offset:-3px}a[aria-current=page]{box-shadow:inset 0 -3px #6f55ff;color:var(--ink)}hey-robot-game{flex:1 0 auto}.page{width:min(100%,52em);margin:0 auto;padding:1.2em .8em}@media(width<600px){h1{position:absolute;clip-path:inset(50%)}a{flex:1;padding:0 .4em;font-size:.9em}}");var S=h("dialog{width:100vw;max-height:100dvh;padding:0;border-radius:0}dialog>div{overflow:auto;background:var(--primary-background-color);outline:0}hey-robot-game{min-height:100dvh}.round{position:fixed;top:.3em;right:.3em;font-size:.75em}.join{display:grid;width:6.2em;text-align:center}.join>:not(hey-robot-join-code){font-size:.65em}");var p=class extends v{firstUpdated(){setTimeout(()=>this.find("dialog > div")?.requestFullscreen?.().catch(()=>{}))}render(){let{session:a}=this,o=w(a.party),t=()=>this.attempt(a.send("invite"));return e`<dialog ${y} aria-label=${r("tv_view")} @close=${()=>this.dispatchEvent(new Event("closed"))}>
<div tabindex="-1" autofocus>
<hey-robot-game layout="tv" .session=${a}>
<div class="join">
${o?e`<hey-robot-join-code .url=${o}></hey-robot-join-code><b>${r("scan_short")}</b>`:n}
${!o&&a.isHost?e`<button class="chip" @click=${t}>${r("show_code")}</button>`:n}
${b(this.error)}
</div>
</hey-robot-game>
${d("close",r("close"),$)}
</div>
</dialog>`}};p.styles=[m,S],p=s([l("hey-robot-tv")],p);var j=["play","packs","history","print"],i=class extends x{constructor(){super(...arguments);this.narrow=!1;this.route={prefix:"/hey-robot",path:""}}get page(){return[...j,"tv"].find(o=>this.route.path===`/${o}`)??"play"}render(){let{page:o,hass:t}=this,_=()=>this.dispatchEvent(new Event("hass-toggle-menu",{bubbles:!0,composed:!0}));return e`<div class="bar row spread">
${this.narrow||t.dockedSidebar==="always_hidden"?d("list",t.localize("ui.sidebar.sidebar_toggle"),_):n}
<h1>Hey Robot</h1>
<nav class="grow" aria-label="Hey Robot">
${j.map(c=>e`<a href="${this.route.prefix}/${c}" aria-current=${c===o?"page":"false"}>${r(`tab_${c}`)}</a>`)}
</nav>
${d("tv",r("tv_view"),()=>this.go("tv"))}
</div>
${u(this.loadedLanguage,this.content(o))}`}content(o){let{session:t}=this;return o==="play"||o==="tv"?o==="tv"?e`<hey-robot-tv .session=${t} @closed=${()=>this.go("play")}></hey-robot-tv>`:e`<hey-robot-game .session=${t}></hey-robot-game>`:t.game?(import("./library-HXZRMKZ6.js"),{packs:e`<hey-robot-packs class="page" .session=${t}></hey-robot-packs>`,history:e`<hey-robot-history class="page" .session=${t}></hey-robot-history>`,print:e`<hey-robot-print class="page" .session=${t}></hey-robot-print>`}[o]):e`<p class="page" role="status">${r("connecting")}</p>`}go(o){history.pushState(null,"",`${this.route.prefix}/${o}`),dispatchEvent(new CustomEvent("location-changed",{detail:{}}))}};i.styles=[m,k],s([g({type:Boolean})],i.prototype,"narrow",2),s([g({attribute:!1})],i.prototype,"route",2),i=s([l("hey-robot-panel")],i);export{i as Panel};
