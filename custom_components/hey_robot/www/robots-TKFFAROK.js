import{a as u}from"./chunk-5EA3WBZQ.js";import{a as r,d as s,e as i,i as a,m as c,q as m,r as h,u as l,v as d,x as g}from"./chunk-RHHQJPDW.js";var e=class extends l{async firstUpdated(){this.setup=await this.attempt(this.session.send("get_setup"))}render(){let{setup:t}=this,{language:v}=this.game,n=t?.robots.filter(({languages:o})=>o.includes(v))??[],f=t?u(n.length?{...t,robots:n}:t):[];return s`<div class="stack">
${this.game.sly?s`<p class="note">${c("only_models_dodge")}</p>`:i}
${f.map(({id:o,name:y})=>{let p=o===t?.playing_robot;return s`<button aria-pressed=${p} @click=${()=>this.choose(o)}>${p?g("check"):i}${y}</button>`})}
${h(this.error)}
</div>`}choose(t){this.session.move("change_robot",{robot:t}),this.dispatchEvent(new Event("chosen"))}};e.styles=d,r([a()],e.prototype,"setup",2),e=r([m("hey-robot-robots")],e);export{e as Robots};
